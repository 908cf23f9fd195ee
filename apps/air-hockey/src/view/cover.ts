import type { Manifest } from "@carom/shell";
import { paintMallet, paintMouths, paintPuck, paintTable, paintTrail } from "./paint.ts";

const HALF_LENGTH = 840;
const DOWN = { x: 0.14, y: 0.22 };

export const cover: Manifest["cover"] = {
  width: 1200,
  height: 1840,
  paint(context) {
    const [striker, puck] = [
      { x: -120, y: 500 },
      { x: 240, y: -310 },
    ];
    context.translate(600, 920);
    paintTable(context, HALF_LENGTH);
    paintTrail(context, [striker, { x: 465, y: -70 }, puck], 0, 80);
    paintPuck(context, puck, 55);
    paintMouths(context, HALF_LENGTH);
    paintMallet(context, DOWN, 0, striker, 96);
    paintMallet(context, DOWN, 1, { x: -95, y: -600 }, 96);
  },
};
