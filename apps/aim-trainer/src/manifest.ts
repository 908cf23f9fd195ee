import type { Manifest } from "@carom/shell";
import { cover } from "./view/cover.ts";
import { GROUND } from "./view/paint.ts";

export const manifest: Manifest = {
  id: "aim-trainer",
  title: "Aim trainer",
  tagline: "Clear targets faster than they come",
  colour: GROUND,
  dark: true,
  cover,
  load: () => import("./game.ts"),
};
