import type { Manifest } from "@carom/shell";
import { GROUND, paintBall, paintStar } from "./view/paint.ts";

export const manifest: Manifest = {
  id: "new-game",
  title: "New game",
  tagline: "Sling a ball through the stars",
  colour: GROUND,
  dark: true,
  cover: {
    width: 400,
    height: 600,
    paint(context, _, ms) {
      for (let k = 0; k < 6; k++) paintStar(context, { x: 60 + ((k * 163) % 290), y: 70 + 70 * k }, 4 * ms);
      paintBall(context, { x: 130, y: 520 }, { x: 500 + 200 * Math.sin(ms / 400), y: -1300 });
    },
  },
  load: () => import("./game.tsx"),
};
