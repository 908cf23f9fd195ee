import type { Manifest } from "@carom/shell";
import { MODE_LABELS } from "./mode-labels.ts";
import { KEYS } from "./view/bindings.ts";
import { cover } from "./view/cover.ts";
import { BACKGROUND_COLOUR } from "./view/paint.ts";

export const manifest: Manifest = {
  id: "block-puzzle",
  title: "Block puzzle",
  tagline: "Fill rows, columns and boxes",
  colour: BACKGROUND_COLOUR,
  dark: false,
  cover,
  modes: MODE_LABELS,
  daily: "Daily puzzle",
  keys: KEYS,
  load: () => import("./game.tsx"),
};
