// The targets of a room drill: shaded balls, each over its shadow, so that its distance can be read from the floor.
import { PALETTE } from "@carom/ui";
import { UNITS_PER_RADIAN } from "../rules/angles.ts";
import { type DrillState, positionAt } from "../rules/index.ts";
import { healthOf, targetAt } from "../rules/room-shooting.ts";
import { seenMsOf } from "../rules/state.ts";
import { isShown } from "../rules/targets.ts";
import type { Ellipse, Point3D, Projection } from "./aim-camera.ts";
import { inRoom, ROOM_FLOOR_Y } from "./aim-spaces.ts";
import { addPolygon } from "./scenery.ts";
import { unitCircleOf } from "./unit-circle.ts";

const SHADOW_CIRCLE = unitCircleOf(14);
const SHADOW_COLOUR = "#14111f66";
const STEM_COLOUR = "#f4efe42e";
const HEALTH_BAR = { minWidth: 26, height: 4, gap: 6 };

const shadings = new WeakMap<CanvasRenderingContext2D, CanvasGradient>();

/** Light from above, on a ball of radius 1. It is laid over the ball's own colour. */
function shadingOf(context: CanvasRenderingContext2D): CanvasGradient {
  let gradient = shadings.get(context);
  if (gradient) return gradient;
  gradient = context.createRadialGradient(-0.25, -0.45, 0, -0.1, -0.2, 1.25);
  gradient.addColorStop(0, "#ffffffa0");
  gradient.addColorStop(0.4, "#ffffff00");
  gradient.addColorStop(0.65, "#1a0a2000");
  gradient.addColorStop(1, "#1a0a2070");
  shadings.set(context, gradient);
  return gradient;
}

function paintShadow(
  context: CanvasRenderingContext2D,
  projection: Projection,
  centre: Point3D,
  angularRadius: number,
): void {
  const foot = { x: centre.x, y: ROOM_FLOOR_Y, z: centre.z };
  const radius = 1.3 * angularRadius * Math.hypot(centre.x, centre.z);
  const outline = SHADOW_CIRCLE.map(({ x, y }) => ({
    x: foot.x + radius * x,
    y: foot.y,
    z: foot.z + radius * y,
  }));
  context.beginPath();
  addPolygon(context, projection, outline);
  context.fillStyle = SHADOW_COLOUR;
  context.fill();
  context.beginPath();
  addPolygon(context, projection, [centre, foot]);
  context.strokeStyle = STEM_COLOUR;
  context.lineWidth = 1;
  context.stroke();
}

function paintBall(
  context: CanvasRenderingContext2D,
  { x, y, major, minor, angle }: Ellipse,
  colour: string,
  isLit: boolean,
): void {
  context.save();
  context.translate(x, y);
  context.rotate(angle);
  context.scale(major, minor);
  context.rotate(-angle);
  context.beginPath();
  context.arc(0, 0, 1, 0, 2 * Math.PI);
  context.fillStyle = colour;
  context.fill();
  context.fillStyle = shadingOf(context);
  context.fill();
  context.restore();
  if (!isLit) return;
  context.strokeStyle = PALETTE.white;
  context.lineWidth = 3;
  context.stroke();
}

function paintHealthBar(context: CanvasRenderingContext2D, { x, y, minor }: Ellipse, health: number): void {
  const { minWidth, height, gap } = HEALTH_BAR;
  const width = Math.max(minWidth, 2 * minor);
  const [left, top] = [x - width / 2, y - minor - gap - height];
  context.fillStyle = PALETTE.ink;
  context.fillRect(left - 1, top - 1, width + 2, height + 2);
  context.fillStyle = PALETTE.white;
  context.fillRect(left, top, width * health, height);
}

/** Paints the targets as they are at `ms`, from far to near. The one that takes held fire is lit. */
export function paintBalls(
  context: CanvasRenderingContext2D,
  projection: Projection,
  drill: DrillState,
  ms: number,
  colour: string,
): void {
  const { plan, targets, aim, trigger } = drill;
  const lit = trigger?.isHeld && aim ? targetAt(drill, aim, seenMsOf(drill)) : undefined;
  const balls = targets
    .filter((target) => isShown(target, ms))
    .toSorted((a, b) => (b.distance ?? 0) - (a.distance ?? 0))
    .flatMap((target) => {
      const [centre, radius] = [
        inRoom(positionAt(target, ms), target.distance),
        target.radius / UNITS_PER_RADIAN,
      ];
      const outline = projection.projectBall(centre, radius);
      return outline ? [{ target, centre, radius, outline }] : [];
    });
  for (const { centre, radius } of balls) paintShadow(context, projection, centre, radius);
  for (const { target, outline } of balls) {
    paintBall(context, outline, colour, target === lit);
    if ((plan.room?.health ?? 1) > 1) paintHealthBar(context, outline, healthOf(drill, target));
  }
}
