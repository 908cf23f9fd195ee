import { length } from "@carom/engine";
import type { Handle, Point, World } from "@carom/physics";
import { avoidBumpers, MALLET_RADIUS, type Seat, sideOf } from "./table.ts";

export const STEP_MS = 5;
/** Millimetres a second. */
export const MAX_MALLET_SPEED = 12_000;
/** How far from the centre line a mallet starts. */
const START_Y = 800;

export const MALLET_RESTITUTION = 0.75;
/**
 * A pointer reports about once a frame. Spreading each move over that time gives the mallet the pointer's real
 * speed. Moving it in one step would make every touch a hard hit.
 */
const SMOOTHING_STEPS = 3;

export interface Mallet {
  disc: Handle;
  /** Where it is heading. Always inside its half. */
  target: Point;
  /** Its speed limit for this move. */
  speed: number;
  /** The steps left in which to reach the target. */
  stepsLeft: number;
}

export function addMallet(world: World, seat: Seat): Mallet {
  const target = { x: 0, y: START_Y * sideOf(seat) };
  const disc = world.addDisc({
    ...target,
    radius: MALLET_RADIUS,
    kinematic: true,
    restitution: MALLET_RESTITUTION,
  });
  return { disc, target, speed: MAX_MALLET_SPEED, stepsLeft: 1 };
}

export function aimMallet(mallet: Mallet, target: Point, speed: number): void {
  mallet.target = target;
  mallet.speed = Math.min(speed, MAX_MALLET_SPEED);
  mallet.stepsLeft = SMOOTHING_STEPS;
}

/** Moves a mallet by one step. A half is convex, so the straight line to a target stays inside it. */
export function driveMallet(world: World, mallet: Mallet, bumpers: readonly Point[] = []): void {
  const { x, y } = world.disc(mallet.disc);
  const dx = mallet.target.x - x;
  const dy = mallet.target.y - y;
  const fraction = Math.min(1 / mallet.stepsLeft, (mallet.speed * STEP_MS) / 1000 / length(dx, dy));
  const to = avoidBumpers({ x: x + dx * fraction, y: y + dy * fraction }, bumpers);
  world.moveTo(mallet.disc, to.x, to.y);
  mallet.stepsLeft = Math.max(1, mallet.stepsLeft - 1);
}
