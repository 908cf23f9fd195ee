// A sweep is the aim's movement toward a target. This finds where it ended, before any correction.
import { clamp, distance } from "@carom/engine";
import type { Point } from "@carom/physics";
import { distancePastTarget } from "../rules/fitts-throughput.ts";
import type { Shot } from "../rules/state.ts";
import { positionAt } from "../rules/targets.ts";

export interface Sweep {
  /** Where the aim was when the target appeared, or at the last hit if that was later. */
  start: Point;
  /** How far past the target's centre the first movement ended. Short of it is negative. */
  error: number;
}

/** How far past the target's centre the aim was at a time. */
interface Sample {
  at: number;
  past: number;
}

/** Speed is averaged over a share of the movement's time so far, to smooth out uneven frames and hand tremor. */
const SPEED_WINDOW = { share: 0.2, minMs: 30 };
/** A movement has begun once it has covered this share of the distance. */
const ONSET_SHARE = 0.05;
/** No frame is longer than this, so a longer gap in the path means that the mouse was still. */
const MAX_FRAME_MS = 100;
/**
 * Distinguishes a stall from a smooth arrival. In a smooth arrival, speed as a share of peak speed is at least the
 * share of the distance that remains. A movement has stalled if its speed is below both `arrivalShare` of that
 * speed and `maxSpeedShare` of the peak.
 */
const STALL = { maxSpeedShare: 0.12, arrivalShare: 0.5 };

/** How far past the centre the aim first rested, stalled or turned back, once it was over half way. */
function endpointErrorOf(samples: readonly Sample[]): number {
  const amplitude = -samples[0].past;
  let [peakSpeed, furthest, onsetMs, windowStart] = [0, -amplitude, 0, 0];
  for (const [k, { at, past }] of samples.entries()) {
    if (furthest < (ONSET_SHARE - 1) * amplitude) onsetMs = at;
    furthest = Math.max(furthest, past);
    const windowMs = Math.max(SPEED_WINDOW.minMs, SPEED_WINDOW.share * (at - onsetMs));
    while (windowStart < k && at - samples[windowStart + 1].at >= windowMs) windowStart++;
    const speed = (past - samples[windowStart].past) / Math.max(windowMs, at - samples[windowStart].at);
    peakSpeed = Math.max(peakSpeed, speed);
    const isResting = (samples.at(k + 1)?.at ?? at) - at > MAX_FRAME_MS;
    const isStalled =
      speed <= peakSpeed * clamp((STALL.arrivalShare * -past) / amplitude, 0, STALL.maxSpeedShare);
    if (furthest > -amplitude / 2 && (isResting || isStalled)) break;
  }
  return furthest;
}

/** The sweep that led to a shot. There is none for a second try, nor if the aim began close to the target. */
export function sweepOf({ path, target, ms }: Shot): Sweep | undefined {
  const startMs = path[path.length - 1].at - ms;
  const first = path.findLastIndex(({ at }, k) => at <= startMs && k < path.length - 1);
  if (first < 0) return undefined;
  const start = { ...path[first], at: startMs, seenMs: startMs };
  const line = { from: start, to: positionAt(target, startMs) };
  if (distance(line.from, line.to) < 2 * target.radius) return undefined;
  // Each sample is measured from the target's position at that time, since the target may move.
  const samples = [start, ...path.slice(first + 1)].map((aim) => ({
    at: aim.at,
    past:
      distancePastTarget(line, aim) -
      distancePastTarget(line, positionAt(target, Math.max(startMs, aim.seenMs))),
  }));
  return { start, error: endpointErrorOf(samples) };
}
