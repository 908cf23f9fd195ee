import type { Manifest } from "@carom/shell";
import { cover } from "./view/cover.ts";
import { RAIL_COLOUR } from "./view/paint.ts";

export const manifest: Manifest = {
  id: "air-hockey",
  title: "Air hockey",
  tagline: "Take on the computer or a friend, here or online",
  colour: RAIL_COLOUR,
  dark: true,
  cover,
  record(runs) {
    const wins = runs.filter(({ board, winner }) => board !== undefined && winner === 0).length;
    return wins === 0 ? undefined : wins === 1 ? "1 win" : `${wins} wins`;
  },
  formatScore: (lead) => `${lead > 0 ? "won" : "lost"} by ${Math.abs(lead)}`,
  load: () => import("./game.tsx"),
};
