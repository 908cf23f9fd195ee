import { fillRounded, type Surface, type WorldFrame } from "@carom/canvas-renderer";
import { AREAS, RADIUS } from "../rules/wall.ts";
import { AREA_COLOUR, LINE_COLOUR } from "./paint.ts";
import type { Sight } from "./sight.ts";

const AREA = AREAS.touch;
const BORDER = RADIUS / 3;

/** The whole area is always in view, and lies down with the phone. */
export const TOUCH_FRAME: WorldFrame = {
  x: AREA.x - BORDER,
  y: AREA.y - BORDER,
  width: AREA.width + 2 * BORDER,
  height: AREA.height + 2 * BORDER,
  mayTurn: true,
};

/** The wall seen flat, with targets to tap. */
export function touchSight(surface: Surface): Sight {
  return {
    project: (outline) => outline.map((point) => surface.camera.toScreen(point)),
    aimOf: (pointer) => pointer && surface.toWorld(pointer),
    paintBehind(context) {
      context.save();
      context.transform(...surface.camera.matrix);
      fillRounded(context, AREA, RADIUS / 2, AREA_COLOUR);
      context.fillStyle = LINE_COLOUR;
      const line = 1 / surface.camera.scale;
      for (let x = 2 * RADIUS; x < AREA.width; x += 2 * RADIUS)
        context.fillRect(AREA.x + x, AREA.y, line, AREA.height);
      for (let y = 2 * RADIUS; y < AREA.height; y += 2 * RADIUS)
        context.fillRect(AREA.x, AREA.y + y, AREA.width, line);
      context.restore();
    },
  };
}
