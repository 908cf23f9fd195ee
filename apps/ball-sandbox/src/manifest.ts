import type { Manifest } from "@carom/shell";
import { GROUND } from "./view/colours.ts";
import { cover } from "./view/cover.ts";

export const manifest: Manifest = {
  id: "ball-sandbox",
  title: "Ball sandbox",
  tagline: "Throw one ball, or a hundred thousand",
  colour: GROUND,
  dark: true,
  cover,
  load: () => import("./game.tsx"),
};
