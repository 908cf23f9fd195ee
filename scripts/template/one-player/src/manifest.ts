import type { Manifest } from "@carom/shell";
import { m } from "#messages";
import { CLASSIC_BOARD } from "./rules/boards.ts";
import { BACKGROUND_COLOUR, paintBall, paintStar } from "./view/paint.ts";

// Text is in getters, so that it follows a change of language.
export const manifest: Manifest = {
  id: "new-game",
  get title() {
    return m.title();
  },
  get tagline() {
    return m.tagline();
  },
  colour: BACKGROUND_COLOUR,
  dark: true,
  cover: {
    width: 400,
    height: 600,
    paint(context, _, ms) {
      for (let k = 0; k < 6; k++) paintStar(context, { x: 60 + ((k * 163) % 290), y: 70 + 70 * k }, 4 * ms);
      paintBall(context, { x: 130, y: 520 }, { x: 500 + 200 * Math.sin(ms / 400), y: -1300 });
    },
  },
  get modes() {
    return { classic: { label: m.mode_classic() } };
  },
  boards: () => [CLASSIC_BOARD],
  load: () => import("./game.tsx"),
};
