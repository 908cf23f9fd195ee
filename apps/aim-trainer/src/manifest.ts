import type { Manifest } from "@carom/shell";
import { KEYS } from "./view/bindings.ts";
import { cover } from "./view/cover.ts";
import { GROUND } from "./view/paint.ts";
import { formatScore } from "./words.ts";

export const manifest: Manifest = {
  id: "aim-trainer",
  title: "Aim trainer",
  tagline: "Find out where your aim loses time",
  colour: GROUND,
  dark: true,
  cover,
  formatScore,
  daily: "Daily aim run",
  keys: KEYS,
  load: () => import("./game.tsx"),
};
