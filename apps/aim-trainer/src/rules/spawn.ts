import { between, direction, length, pow, type Random, uniform } from "@carom/engine";
import { type Circle, contains, type Point, type Rect } from "@carom/physics";
import { RING_TARGETS, SEQUENCES } from "./drills.ts";
import type { Drill } from "./state.ts";
import { AREAS, RADIUS, type Sway, type Target } from "./wall.ts";

/** The least room between a target and the area's edge. */
export const MARGIN = RADIUS / 3;
const MAX_REFUSALS = 100;

const FIRST_WAIT_MS = 1000;
const LEAST_WAIT_MS = 250;
const WAIT_KEPT_PER_SECOND = 0.98;

/** When the next target is due, after one that was due at `ms`. */
export function nextDueMs(ms: number): number {
  return ms + Math.max(LEAST_WAIT_MS, FIRST_WAIT_MS * pow(WAIT_KEPT_PER_SECOND, ms / 1000));
}

/** A random place `inset` from the edge that is in no circle to avoid, or none if too many are refused. */
export function findPlace(
  random: Random,
  area: Rect,
  inset: number,
  avoid: readonly Circle[],
): Point | undefined {
  for (let refusals = 0; refusals < MAX_REFUSALS; refusals++) {
    const place = {
      x: Math.round(between(random, area.x + inset, area.x + area.width - inset)),
      y: Math.round(between(random, area.y + inset, area.y + area.height - inset)),
    };
    if (!avoid.some((circle) => contains(circle, place))) return place;
  }
  return undefined;
}

/** The cosine and sine of 7/13 of a turn, which takes each move across the ring. */
const ACROSS = { cos: -0.970941817426052, sin: -0.239315664287558 };

/** A Fitts test's target for a trial. The first of each sequence only marks its start. */
export function ringTarget(trial: number, device: Drill["device"]): Circle {
  const { reach, size } = SEQUENCES[Math.floor(trial / (RING_TARGETS + 1))];
  let [x, y] = [0, -reach];
  for (let k = trial % (RING_TARGETS + 1); k > 0; k--)
    [x, y] = [x * ACROSS.cos - y * ACROSS.sin, x * ACROSS.sin + y * ACROSS.cos];
  return {
    x: Math.round(x),
    y: Math.round(y),
    radius: Math.round(size * RADIUS * (device === "touch" ? 1.2 : 1)),
  };
}

/** How far a target that may be anywhere sways to either side. */
const SWAY = 700;

function swaysFor({ plan, random, device }: Drill): Sway[] {
  const { speed = 0, sways = 0 } = plan.motion ?? {};
  const area = AREAS[device];
  return Array.from({ length: sways }, (_, k) => {
    const way = direction(random);
    // From the centre it roams the area: along it in the first sways, and across it in the last.
    const along = area.width > area.height === k < sways - 1;
    const room = (side: number, share: number): number => share * (side / 2 - plan.radius - MARGIN);
    const share = k < sways - 1 ? (sways - 1 - k) / sways : 1;
    const roaming = along ? { x: room(area.width, share), y: 0 } : { x: 0, y: room(area.height, share) };
    const reach = plan.placing === "centre" ? roaming : { x: SWAY * way.x, y: SWAY * way.y };
    const periodMs = (4000 * length(reach.x, reach.y) * Math.sqrt(sways) * between(random, 0.9, 1.1)) / speed;
    return { ...reach, periodMs, phase: uniform(random) < 0.5 ? 0 : 0.5 };
  });
}

/** The next target, unless there is no room for it. */
export function nextTarget(drill: Drill): Target | undefined {
  const { plan, random, device, targets, trials, dueMs, nowMs } = drill;
  const { radius, placing, count, lifeMs, motion } = plan;
  let circle: Circle = { x: 0, y: 0, radius };
  if (placing === "ring") circle = ringTarget(trials, device);
  else if (placing === "anywhere" || (placing === "centre and out" && trials % 2 === 1)) {
    // Survival lets targets overlap. The other drills keep them apart, and away from the last shot.
    const last = drill.shots
      .slice(-1)
      .map(({ to }) => ({ ...to, radius: (placing === "anywhere" ? 2.2 : 5) * radius }));
    const avoid = targets.map(({ x, y }) => ({ x, y, radius: count === undefined ? radius : 2.2 * radius }));
    const place = findPlace(
      random,
      AREAS[device],
      radius + MARGIN + (motion ? SWAY : 0),
      count === undefined ? avoid : [...avoid, ...last],
    );
    if (!place) return undefined;
    circle = { ...place, radius };
  }
  return { ...circle, dueMs, shownMs: nowMs, goneMs: lifeMs && nowMs + lifeMs, sways: swaysFor(drill) };
}
