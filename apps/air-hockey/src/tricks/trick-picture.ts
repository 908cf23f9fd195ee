import { strokePolyline } from "@carom/canvas-renderer";
import type { CoverArt } from "@carom/shell";
import { PALETTE } from "@carom/ui";
import { HALF_LENGTH, HALF_WIDTH, tableOf } from "../rules/table.ts";
import type { Trick } from "../rules/trick-shots.ts";
import { paintGoals, paintMallet, paintPuck, paintTable } from "../view/paint.ts";

const SHADOW_OFFSET = { x: 0.14, y: 0.22 };
const MARGIN = 90;
/** A moving puck's way is shown for this long. */
const PATH_SECONDS = 0.8;

/** A trick shot's table before the shot, lying with red on the left. */
export function pictureOf({ puck, keeper, table }: Trick): CoverArt {
  const [width, height] = [2 * (HALF_LENGTH + MARGIN), 2 * (HALF_WIDTH + MARGIN)];
  const { x, y, vx = 0, vy = 0 } = puck;
  return {
    width,
    height,
    paint(context) {
      context.translate(width / 2, height / 2);
      context.rotate(Math.PI / 2);
      paintTable(context);
      paintGoals(context, HALF_LENGTH, tableOf(table));
      paintMallet(context, SHADOW_OFFSET, 0, { x: 0, y: 800 });
      paintMallet(context, SHADOW_OFFSET, 1, keeper);
      context.setLineDash([24, 24]);
      strokePolyline(
        context,
        [puck, { x: x + PATH_SECONDS * vx, y: y + PATH_SECONDS * vy }],
        PALETTE.ink,
        10,
      );
      paintPuck(context, puck);
    },
  };
}
