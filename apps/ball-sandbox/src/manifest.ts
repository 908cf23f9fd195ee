import type { Manifest } from "@carom/shell";
import { m } from "#messages";
import { BACKGROUND } from "./view/colours.ts";
import { cover } from "./view/cover.ts";

export const manifest: Manifest = {
  id: "ball-sandbox",
  get title() {
    return m.title();
  },
  get tagline() {
    return m.tagline();
  },
  colour: BACKGROUND,
  dark: true,
  toy: true,
  cover,
  belongings: async () => (await import("./storage/scene-store.ts")).sceneBackup,
  load: () => import("./game.tsx"),
};
