import type { Manifest } from "@carom/shell";
import { OPPONENT_LABELS } from "./opponent-labels.ts";
import { KEYS } from "./view/bindings.ts";
import { cover } from "./view/cover.ts";
import { RAIL_COLOUR, TEAMS } from "./view/paint.ts";

/** A score is red's lead. */
const LEAD_UNIT = { symbol: "goals", decimals: 0 };

export const manifest: Manifest = {
  id: "air-hockey",
  title: "Air hockey",
  tagline: "A rival, a friend, or anyone online",
  colour: RAIL_COLOUR,
  dark: true,
  cover,
  record(runs) {
    const wins = runs.filter(({ board, winner }) => board !== undefined && winner === 0).length;
    return wins === 0 ? undefined : wins === 1 ? "1 win" : `${wins} wins`;
  },
  modes: {
    computer: { label: "Computer", unit: LEAD_UNIT },
    "two-players": { label: "Two players", unit: LEAD_UNIT },
  },
  formatScore(lead, _, mode) {
    const outcome =
      mode === "two-players" ? `${TEAMS[lead > 0 ? 0 : 1].name} won` : lead > 0 ? "won" : "lost";
    return `${outcome} by ${Math.abs(lead)}`;
  },
  formatBoard: (board) =>
    board.replace(/level-([1-4])-to-/, (_, level: "1") => `Against ${OPPONENT_LABELS[level].name}, to `),
  keys: KEYS,
  load: () => import("./game.tsx"),
};
