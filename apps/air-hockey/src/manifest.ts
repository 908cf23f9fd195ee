import type { Manifest } from "@carom/shell";
import { m } from "#messages";
import { OPPONENT_NAMES } from "./opponent-names.ts";
import { boardIdOf, trickBoardOf } from "./rules/boards.ts";
import { GOAL_TARGETS, LEVELS, TABLE_IDS, TRICK_COUNT } from "./rules/setup.ts";
import { TABLE_NAMES } from "./table-names.ts";
import { defaultKeys } from "./view/bindings.ts";
import { coverOf } from "./view/cover.ts";
import { RAIL_COLOUR } from "./view/paint.ts";

/** A match's score is red's lead. */
const LEAD_UNIT = { symbol: "goals", decimals: 0 };

export const manifest: Manifest = {
  id: "air-hockey",
  get title() {
    return m.title();
  },
  get tagline() {
    return m.tagline();
  },
  colour: RAIL_COLOUR,
  dark: true,
  cover: coverOf(),
  record(runs) {
    const count = runs.filter(({ board, winner }) => board !== undefined && winner === 0).length;
    return count === 0 ? undefined : m.wins({ count });
  },
  get modes() {
    return {
      computer: { label: m.mode_computer(), unit: LEAD_UNIT },
      "two-players": { label: m.mode_two_players(), unit: LEAD_UNIT },
      trick: {
        label: m.mode_trick(),
        unit: { symbol: "tries", decimals: 0 },
        incomplete: m.trick_not_made(),
      },
    };
  },
  boards: () => [
    ...[undefined, ...TABLE_IDS].flatMap((table) =>
      LEVELS.flatMap((level) =>
        GOAL_TARGETS.map((firstTo) => ({
          id: boardIdOf(level, firstTo, table),
          mode: "computer",
          label: m.board({ opponent: OPPONENT_NAMES[level](), firstTo }),
          variant: table && TABLE_NAMES[table](),
        })),
      ),
    ),
    ...Array.from({ length: TRICK_COUNT }, (_, k) => ({
      id: trickBoardOf(k + 1),
      mode: "trick",
      label: m.trick_board({ number: k + 1 }),
    })),
  ],
  formatScore(score, _, mode) {
    if (mode === "trick") return m.trick_tries({ count: score });
    const goals = Math.abs(score);
    if (mode === "two-players") return score > 0 ? m.score_red_won({ goals }) : m.score_blue_won({ goals });
    return score > 0 ? m.score_won({ goals }) : m.score_lost({ goals });
  },
  get keys() {
    return defaultKeys();
  },
  load: () => import("./game.tsx"),
};
