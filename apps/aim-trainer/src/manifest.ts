import type { Manifest } from "@carom/shell";
import { modes } from "./modes.ts";
import { KEYS } from "./view/bindings.ts";
import { BACKGROUND_COLOUR } from "./view/colours.ts";
import { cover } from "./view/cover.ts";

export const manifest: Manifest = {
  id: "aim-trainer",
  title: "Aim trainer",
  tagline: "Find out where your aim loses time",
  colour: BACKGROUND_COLOUR,
  dark: true,
  cover,
  modes,
  daily: "Daily aim run",
  keys: KEYS,
  load: () => import("./game.tsx"),
};
