import type { Manifest } from "@carom/shell";
import { BACKGROUND } from "./view/colours.ts";
import { cover } from "./view/cover.ts";

export const manifest: Manifest = {
  id: "ball-sandbox",
  title: "Ball sandbox",
  tagline: "Throw one ball, or a hundred thousand",
  colour: BACKGROUND,
  dark: true,
  toy: true,
  cover,
  belongings: async () => (await import("./storage/scene-store.ts")).sceneBackup,
  load: () => import("./game.tsx"),
};
