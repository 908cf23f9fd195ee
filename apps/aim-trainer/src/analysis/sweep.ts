// The aim's way to a target, and where its first movement ended.
import { clamp, distance } from "@carom/engine";
import type { Point } from "@carom/physics";
import type { Shot } from "../rules/state.ts";
import { beyond } from "../rules/throughput.ts";
import { placeAt } from "../rules/wall.ts";

export interface Sweep {
  /** Where the aim was when the target's time began. */
  start: Point;
  /** How far past the target's centre the first movement ended. Short of it is negative. */
  error: number;
}

/** How far past the target's centre the aim was at a time. */
interface Sample {
  at: number;
  past: number;
}

/** Speeds are taken over a share of the movement's time so far, which evens out frames, reports and tremor. */
const WINDOW = { share: 0.2, leastMs: 30 };
/** A movement has begun once it has done this share of its way. */
const BEGUN = 0.05;
/** No frame is longer than this, so a longer gap in the path is a hand at rest. */
const LONGEST_FRAME_MS = 100;
/**
 * Tells a stall from a smooth arrival. Arriving, a hand with a tenth of the way to go still has at least a tenth of its
 * top speed. It has stalled if it has less than `part` of that, and less than `slow` of its top speed.
 */
const STALL = { slow: 0.12, part: 0.5 };

/** Where the aim first rested, stalled or turned back, once it was over half way. */
function errorOf(samples: readonly Sample[]): number {
  const way = -samples[0].past;
  let [fastest, furthest, begunMs, back] = [0, -way, 0, 0];
  for (const [k, { at, past }] of samples.entries()) {
    if (furthest < (BEGUN - 1) * way) begunMs = at;
    furthest = Math.max(furthest, past);
    const windowMs = Math.max(WINDOW.leastMs, WINDOW.share * (at - begunMs));
    while (back < k && at - samples[back + 1].at >= windowMs) back++;
    const speed = (past - samples[back].past) / Math.max(windowMs, at - samples[back].at);
    fastest = Math.max(fastest, speed);
    const rests = (samples.at(k + 1)?.at ?? at) - at > LONGEST_FRAME_MS;
    const stalls = speed <= fastest * clamp((STALL.part * -past) / way, 0, STALL.slow);
    if (furthest > -way / 2 && (rests || stalls)) break;
  }
  return furthest;
}

/** The sweep that led to a shot. There is none for a second try, nor if the aim began close to the target. */
export function sweepOf({ path, target, ms }: Shot): Sweep | undefined {
  const beganMs = path[path.length - 1].at - ms;
  const first = path.findLastIndex(({ at }, k) => at <= beganMs && k < path.length - 1);
  if (first < 0) return undefined;
  const start = { ...path[first], at: beganMs, seenMs: beganMs };
  const line = { from: start, to: placeAt(target, beganMs) };
  if (distance(line.from, line.to) < 2 * target.radius) return undefined;
  // A target that moves takes the goal with it.
  const samples = [start, ...path.slice(first + 1)].map((aim) => ({
    at: aim.at,
    past: beyond(line, aim) - beyond(line, placeAt(target, Math.max(beganMs, aim.seenMs))),
  }));
  return { start, error: errorOf(samples) };
}
