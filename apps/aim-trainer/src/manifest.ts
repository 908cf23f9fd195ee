import type { Manifest } from "@carom/shell";
import { cover } from "./view/cover.ts";
import { GROUND } from "./view/paint.ts";
import { formatScore } from "./words.ts";

export const manifest: Manifest = {
  id: "aim-trainer",
  title: "Aim trainer",
  tagline: "Seven drills, in your own sensitivity",
  colour: GROUND,
  dark: true,
  cover,
  formatScore,
  load: () => import("./game.tsx"),
};
