import type { Manifest } from "@carom/shell";
import { m } from "#messages";
import { formatCustomBoard } from "./custom-board-name.ts";
import { boardsOn, modes } from "./modes.ts";
import { keyBindings } from "./view/bindings.ts";
import { BACKGROUND_COLOUR } from "./view/colours.ts";
import { cover } from "./view/cover.ts";

export const manifest: Manifest = {
  id: "aim-trainer",
  get title() {
    return m.title();
  },
  get tagline() {
    return m.tagline();
  },
  colour: BACKGROUND_COLOUR,
  dark: true,
  cover,
  modes,
  boards: boardsOn,
  formatBoard: formatCustomBoard,
  get daily() {
    return m.daily_title();
  },
  get keys() {
    return keyBindings();
  },
  load: () => import("./game.tsx"),
};
