import { length, pow, type Random, randomBetween, randomDirection, randomFloat } from "@carom/engine";
import { type Circle, contains, type Point, type Rect } from "@carom/physics";
import { FITTS_SEQUENCES, RING_TARGETS } from "./drills.ts";
import type { DrillState } from "./state.ts";
import { AREAS, type Oscillation, TARGET_RADIUS, type Target } from "./targets.ts";

/** The minimum gap between a target and the area's edge. */
export const EDGE_MARGIN = TARGET_RADIUS / 3;
const MAX_PLACEMENT_ATTEMPTS = 100;

const FIRST_WAIT_MS = 1000;
const MIN_WAIT_MS = 250;
const WAIT_DECAY_PER_SECOND = 0.98;

/** When the next survival target is due, after one that was due at `ms`. */
export function nextDueMs(ms: number): number {
  return ms + Math.max(MIN_WAIT_MS, FIRST_WAIT_MS * pow(WAIT_DECAY_PER_SECOND, ms / 1000));
}

/** A random position at least `inset` from the edge and outside every circle in `avoid`, if one is found. */
export function findFreePosition(
  random: Random,
  area: Rect,
  inset: number,
  avoid: readonly Circle[],
): Point | undefined {
  for (let attempt = 0; attempt < MAX_PLACEMENT_ATTEMPTS; attempt++) {
    const position = {
      x: Math.round(randomBetween(random, area.x + inset, area.x + area.width - inset)),
      y: Math.round(randomBetween(random, area.y + inset, area.y + area.height - inset)),
    };
    if (!avoid.some((circle) => contains(circle, position))) return position;
  }
  return undefined;
}

/** The cosine and sine of 7/13 of a turn, which takes each move across the ring. */
const RING_STEP = { cos: -0.970941817426052, sin: -0.239315664287558 };

/** A Fitts test's target for a trial. The first of each sequence only marks its start. */
export function ringTargetOf(trial: number, device: DrillState["device"]): Circle {
  const { ringRadius, targetScale } = FITTS_SEQUENCES[Math.floor(trial / (RING_TARGETS + 1))];
  let [x, y] = [0, -ringRadius];
  for (let k = trial % (RING_TARGETS + 1); k > 0; k--)
    [x, y] = [x * RING_STEP.cos - y * RING_STEP.sin, x * RING_STEP.sin + y * RING_STEP.cos];
  return {
    x: Math.round(x),
    y: Math.round(y),
    radius: Math.round(targetScale * TARGET_RADIUS * (device === "touch" ? 1.2 : 1)),
  };
}

/** How far a randomly placed target moves to either side. */
const SWAY_AMPLITUDE = 700;

function createOscillations({ plan, random, device }: DrillState): Oscillation[] {
  const { speed = 0, sways = 0 } = plan.motion ?? {};
  const area = AREAS[device];
  return Array.from({ length: sways }, (_, k) => {
    const direction = randomDirection(random);
    // A centred target covers the whole area: the last oscillation runs along the area's short side, and the others along
    // its long side.
    const isHorizontal = area.width > area.height === k < sways - 1;
    const amplitudeFor = (side: number, share: number): number =>
      share * (side / 2 - plan.radius - EDGE_MARGIN);
    const share = k < sways - 1 ? (sways - 1 - k) / sways : 1;
    const fromCentre = isHorizontal
      ? { x: amplitudeFor(area.width, share), y: 0 }
      : { x: 0, y: amplitudeFor(area.height, share) };
    const amplitude =
      plan.placing === "centre"
        ? fromCentre
        : { x: SWAY_AMPLITUDE * direction.x, y: SWAY_AMPLITUDE * direction.y };
    const periodMs =
      (4000 * length(amplitude.x, amplitude.y) * Math.sqrt(sways) * randomBetween(random, 0.9, 1.1)) / speed;
    return { ...amplitude, periodMs, phase: randomFloat(random) < 0.5 ? 0 : 0.5 };
  });
}

/** The next target, unless there is no room for it. */
export function createTarget(drill: DrillState): Target | undefined {
  const { plan, random, device, targets, trials, dueMs, nowMs } = drill;
  const { radius, placing, count, lifeMs, motion } = plan;
  let circle: Circle = { x: 0, y: 0, radius };
  if (placing === "ring") circle = ringTargetOf(trials, device);
  else if (placing === "anywhere" || (placing === "centre and out" && trials % 2 === 1)) {
    // Survival lets targets overlap. The other drills keep them apart, and away from the last target.
    const lastTarget = drill.shots
      .slice(-1)
      .map(({ to }) => ({ ...to, radius: (placing === "anywhere" ? 2.2 : 5) * radius }));
    const avoid = targets.map(({ x, y }) => ({ x, y, radius: count === undefined ? radius : 2.2 * radius }));
    const position = findFreePosition(
      random,
      AREAS[device],
      radius + EDGE_MARGIN + (motion ? SWAY_AMPLITUDE : 0),
      count === undefined ? avoid : [...avoid, ...lastTarget],
    );
    if (!position) return undefined;
    circle = { ...position, radius };
  }
  return {
    ...circle,
    dueMs,
    shownMs: nowMs,
    goneMs: lifeMs && nowMs + lifeMs,
    sways: createOscillations(drill),
  };
}
