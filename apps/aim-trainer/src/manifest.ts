import type { Manifest } from "@carom/shell";
import { modes } from "./modes.ts";
import { KEYS } from "./view/bindings.ts";
import { cover } from "./view/cover.ts";
import { GROUND } from "./view/paint.ts";

export const manifest: Manifest = {
  id: "aim-trainer",
  title: "Aim trainer",
  tagline: "Find out where your aim loses time",
  colour: GROUND,
  dark: true,
  cover,
  modes,
  daily: "Daily aim run",
  keys: KEYS,
  load: () => import("./game.tsx"),
};
