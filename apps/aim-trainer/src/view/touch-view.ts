import { fillRoundedRect, type Surface, type WorldFrame } from "@carom/canvas-renderer";
import { AREAS, TARGET_RADIUS } from "../rules/targets.ts";
import { AREA_COLOUR, LINE_COLOUR } from "./colours.ts";
import type { DeviceView } from "./device-view.ts";

const AREA = AREAS.touch;
const BORDER = TARGET_RADIUS / 3;

/** The whole area is always in view, and rotates when the phone is held sideways. */
export const TOUCH_FRAME: WorldFrame = {
  x: AREA.x - BORDER,
  y: AREA.y - BORDER,
  width: AREA.width + 2 * BORDER,
  height: AREA.height + 2 * BORDER,
  mayTurn: true,
};

/** The wall seen flat, with targets to tap. */
export function createTouchView(surface: Surface): DeviceView {
  return {
    pointerTarget: surface.canvas,
    project: (outline) => outline.map((point) => surface.camera.toScreen(point)),
    aimOf: (pointer) => pointer && surface.toWorld(pointer),
    paintBackground(context) {
      context.save();
      context.transform(...surface.camera.matrix);
      fillRoundedRect(context, AREA, TARGET_RADIUS / 2, AREA_COLOUR);
      context.fillStyle = LINE_COLOUR;
      const line = 1 / surface.camera.scale;
      for (let x = 2 * TARGET_RADIUS; x < AREA.width; x += 2 * TARGET_RADIUS)
        context.fillRect(AREA.x + x, AREA.y, line, AREA.height);
      for (let y = 2 * TARGET_RADIUS; y < AREA.height; y += 2 * TARGET_RADIUS)
        context.fillRect(AREA.x, AREA.y + y, AREA.width, line);
      context.restore();
    },
  };
}
