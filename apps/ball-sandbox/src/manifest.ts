import type { Manifest } from "@carom/shell";
import { GROUND } from "./view/colours.ts";
import { cover } from "./view/cover.ts";

export const manifest: Manifest = {
  id: "ball-sandbox",
  title: "Ball sandbox",
  tagline: "Grab, throw, and watch them bounce",
  colour: GROUND,
  dark: true,
  cover,
  load: () => import("./game.ts"),
};
