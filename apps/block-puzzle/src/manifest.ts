import type { Manifest } from "@carom/shell";
import { MODES } from "./modes.ts";
import { KEYS } from "./view/bindings.ts";
import { cover } from "./view/cover.ts";
import { GROUND } from "./view/paint.ts";

export const manifest: Manifest = {
  id: "block-puzzle",
  title: "Block puzzle",
  tagline: "Fill rows, columns and boxes",
  colour: GROUND,
  dark: false,
  cover,
  modes: MODES,
  daily: "Daily puzzle",
  keys: KEYS,
  load: () => import("./game.tsx"),
};
