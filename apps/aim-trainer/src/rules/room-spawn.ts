import { atan2, randomBetween, randomFloat, randomIntBelow } from "@carom/engine";
import type { Point } from "@carom/physics";
import { FULL_TURN, isWithinAngle, UNITS_PER_DEGREE, UNITS_PER_RADIAN } from "./angles.ts";
import { EYE_HEIGHT, REFERENCE_DISTANCE, type RoomConfig } from "./room-drills.ts";
import type { DrillState } from "./state.ts";
import { planStrafe } from "./strafe.ts";
import { positionAt, type Target } from "./targets.ts";

/** The lowest and highest centre of a target that is not at head height, in metres above the floor. */
const HEIGHTS = [1.1, 3.6] as const;
/** The time for one bob up and down. */
const BOB_PERIODS_MS = [2600, 4200] as const;
/** The first target is at most this far to the side, so that a run starts with one in view. */
const FIRST_TARGET_YAW = 10 * UNITS_PER_DEGREE;
/** A new target keeps this far from the aim, so that no hit is free. */
const AIM_CLEARANCE = 5 * UNITS_PER_DEGREE;
/** A target that can die gets a path of only this length, since a run may have thousands of them. */
const SHORT_PATH_MS = 8000;
const MAX_PLACEMENT_ATTEMPTS = 30;

const halfSpreadOf = ({ spreadDegrees }: RoomConfig): number => (spreadDegrees * UNITS_PER_DEGREE) / 2;

function randomYaw({ plan, random, trials, targets }: DrillState, room: RoomConfig): number {
  const half = halfSpreadOf(room);
  if (plan.placing === "side to side")
    return (trials % 2 === 0 ? 1 : -1) * randomBetween(random, half / 2, half);
  const limit = trials + targets.length === 0 ? Math.min(half, FIRST_TARGET_YAW) : half;
  return randomBetween(random, -limit, limit);
}

/** A place clear of the aim and the other targets, or the last that was tried if the arc is crowded. */
function findPlace(drill: DrillState, room: RoomConfig, distance: number, radius: number): Point {
  const { random, targets, aim, nowMs } = drill;
  const avoid = targets.map((other) => ({
    at: positionAt(other, nowMs),
    gap: 1.3 * (radius + other.radius),
  }));
  if (aim) avoid.push({ at: aim, gap: radius + AIM_CLEARANCE });
  for (let attempt = 1; ; attempt++) {
    const height = room.atHeadHeight ? EYE_HEIGHT : randomBetween(random, ...HEIGHTS);
    const place = {
      x: Math.round(randomYaw(drill, room)),
      y: Math.round(UNITS_PER_RADIAN * atan2(EYE_HEIGHT - height, distance)),
    };
    const isClear = !avoid.some(({ at, gap }) => isWithinAngle(at, place, gap));
    if (isClear || attempt === MAX_PLACEMENT_ATTEMPTS) return place;
  }
}

function planMotion(
  { plan, random }: DrillState,
  room: RoomConfig,
  { x }: Point,
  distance: number,
): Pick<Target, "sways" | "strafe"> {
  if (!room.strafe) return { sways: [] };
  const unitsPerMetre = UNITS_PER_RADIAN / distance;
  // All the way round there is no edge to turn at.
  const edge = room.spreadDegrees < 360 ? halfSpreadOf(room) : 100 * FULL_TURN;
  const strafe = planStrafe(random, room.strafe, {
    speed: (unitsPerMetre * room.strafe.metresPerSecond) / 1000,
    left: -edge - x,
    right: edge - x,
    lengthMs: room.health === undefined && !plan.lifeMs ? (plan.lengthMs ?? 0) : SHORT_PATH_MS,
  });
  const bob = {
    x: 0,
    y: unitsPerMetre * room.strafe.bobMetres,
    periodMs: randomBetween(random, ...BOB_PERIODS_MS),
    phase: randomFloat(random) < 0.5 ? 0 : 0.5,
  };
  return { strafe, sways: [bob] };
}

/** The next target of a room drill. */
export function createRoomTarget(drill: DrillState, room: RoomConfig): Target {
  const { plan, random, dueMs, nowMs } = drill;
  const distance = room.distances[randomIntBelow(random, room.distances.length)];
  const radius = Math.round((plan.radius * REFERENCE_DISTANCE) / distance);
  const place = findPlace(drill, room, distance, radius);
  return {
    ...place,
    ...planMotion(drill, room, place, distance),
    radius,
    distance,
    damage: 0,
    dueMs,
    shownMs: nowMs,
    goneMs: plan.lifeMs && nowMs + plan.lifeMs,
  };
}
