import type { Manifest } from "@carom/shell";
import { m } from "#messages";
import { modeLabels } from "./mode-labels.ts";
import { boardsOn } from "./rules/boards.ts";
import { defaultKeys } from "./view/bindings.ts";
import { cover } from "./view/cover.ts";
import { BACKGROUND_COLOUR } from "./view/paint.ts";

export const manifest: Manifest = {
  id: "block-puzzle",
  get title() {
    return m.title();
  },
  get tagline() {
    return m.tagline();
  },
  colour: BACKGROUND_COLOUR,
  dark: false,
  cover,
  get modes() {
    return modeLabels();
  },
  boards: boardsOn,
  get daily() {
    return m.daily_title();
  },
  get keys() {
    return defaultKeys();
  },
  load: () => import("./game.tsx"),
};
