import type { Manifest } from "@carom/shell";
import { cover } from "./view/cover.ts";
import { GROUND } from "./view/paint.ts";

export const manifest: Manifest = {
  id: "block-puzzle",
  title: "Block puzzle",
  tagline: "Fill rows, columns and boxes",
  colour: GROUND,
  dark: false,
  cover,
  load: () => import("./game.tsx"),
};
