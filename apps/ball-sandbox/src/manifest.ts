import type { Manifest } from "@carom/shell";
import { GROUND } from "./view/colours.ts";
import { cover } from "./view/cover.ts";

export const manifest: Manifest = {
  id: "ball-sandbox",
  title: "Ball sandbox",
  tagline: "Throw one ball, or a hundred thousand",
  colour: GROUND,
  dark: true,
  toy: true,
  cover,
  belongings: async () => (await import("./lab/shelf.ts")).belongings,
  load: () => import("./game.tsx"),
};
