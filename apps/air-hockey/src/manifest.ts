import type { Manifest } from "@carom/shell";
import { m } from "#messages";
import { OPPONENT_NAMES } from "./opponent-names.ts";
import { boardIdOf } from "./rules/boards.ts";
import { GOAL_TARGETS, LEVELS } from "./rules/setup.ts";
import { defaultKeys } from "./view/bindings.ts";
import { cover } from "./view/cover.ts";
import { RAIL_COLOUR } from "./view/paint.ts";

/** A score is red's lead. */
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
  cover,
  record(runs) {
    const count = runs.filter(({ board, winner }) => board !== undefined && winner === 0).length;
    return count === 0 ? undefined : m.wins({ count });
  },
  get modes() {
    return {
      computer: { label: m.mode_computer(), unit: LEAD_UNIT },
      "two-players": { label: m.mode_two_players(), unit: LEAD_UNIT },
    };
  },
  boards: () =>
    LEVELS.flatMap((level) =>
      GOAL_TARGETS.map((firstTo) => ({
        id: boardIdOf(level, firstTo),
        mode: "computer",
        label: m.board({ opponent: OPPONENT_NAMES[level](), firstTo }),
      })),
    ),
  formatScore(lead, _, mode) {
    const goals = Math.abs(lead);
    if (mode === "two-players") return lead > 0 ? m.score_red_won({ goals }) : m.score_blue_won({ goals });
    return lead > 0 ? m.score_won({ goals }) : m.score_lost({ goals });
  },
  get keys() {
    return defaultKeys();
  },
  load: () => import("./game.tsx"),
};
