import type { Manifest } from "@carom/shell";
import { OPPONENTS } from "./rules/opponents.ts";
import { KEYS } from "./view/bindings.ts";
import { cover } from "./view/cover.ts";
import { RAIL_COLOUR } from "./view/paint.ts";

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
  formatScore: (lead) => `${lead > 0 ? "won" : "lost"} by ${Math.abs(lead)}`,
  formatBoard: (board) =>
    board.replace(/level-([1-4])-to-/, (_, level: "1") => `Against ${OPPONENTS[level].name}, to `),
  keys: KEYS,
  load: () => import("./game.tsx"),
};
