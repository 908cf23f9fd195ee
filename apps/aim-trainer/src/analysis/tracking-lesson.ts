// What a tracking run shows: the error over time, the lag, and the recovery after the target reverses.
import type { Point } from "@carom/physics";
import { turnsToward } from "../rules/angles.ts";
import { isTracking } from "../rules/drills.ts";
import { mean } from "../rules/fitts-throughput.ts";
import { type DrillState, STILL_AIM_MS } from "../rules/state.ts";
import { positionAt, type Target } from "../rules/targets.ts";
import { median } from "./statistics.ts";

export interface TrackingLesson {
  /** The aim's distance from the target's centre, in radii, at each of `timesMs`. Null where no finger was down. */
  errors: (number | null)[];
  timesMs: number[];
  /** How far the aim runs behind the target. Ahead is negative. Absent if the aim didn't follow it. */
  lagMs?: number;
  /** The median time from a reversal until the aim has turned too and is back. Absent with too few reversals. */
  recoveryMs?: number;
  advice?: "behind" | "ahead" | "slowRecovery" | "unsteady" | "notFiring";
}

/** An aim, and the time of the frame that the player saw. */
interface Sample extends Point {
  ms: number;
}

const SAMPLE_MS = 16;
const CHART_MS = 200;
/** The start, in which the player finds the target, is left out. */
const SETTLING_MS = 1000;
/** A finger that has sent nothing for this long is taken to be lifted. */
const LIFTED_MS = 250;
/** A lesson needs this many aim commands, and this many samples. */
const [MIN_AIMS, MIN_SAMPLES] = [50, 200];
const LAG_SEARCH = { fromMs: -300, toMs: 600, coarseMs: 20 };
/** The lag is reported only if the shifted target explains the aim at least this much better than a still one. */
const MIN_FIT_RATIO = 2;
const MIN_REVERSALS = 4;
/** The aim's direction is taken over this many samples to either side, to smooth out tremor. */
const DIRECTION_SAMPLES = 2;
/** A run that is on target for this share of the time gets no advice. */
const GOOD_SHARE = 0.9;
/** A player who fires for less of their time on target than this is told to hold the button. */
const MIN_FIRING_SHARE = 0.7;
const SLOW_RECOVERY_MS = 450;

/** The aim once a frame. Between commands it is still. */
function samplesOf({ path, device, nowMs }: DrillState): Sample[] {
  return path.flatMap(({ x, y, seenMs, at }, k) => {
    const endMs = path.at(k + 1)?.seenMs ?? nowMs;
    if (device === "touch" && (k === 0 || endMs - at > LIFTED_MS))
      return k === 0 ? [] : [{ x, y, ms: seenMs }];
    const samples = [{ x, y, ms: seenMs }];
    for (let ms = seenMs + STILL_AIM_MS; ms < endMs - SAMPLE_MS / 2; ms += SAMPLE_MS)
      samples.push({ x, y, ms });
    return samples;
  });
}

/** The shift in time that brings the target's path nearest to the aim's, by mean distance. */
function lagOf(
  samples: readonly Sample[],
  errorOf: (sample: Sample, lagMs: number) => number,
): number | undefined {
  const costOf = (lagMs: number): number => mean(samples.map((sample) => errorOf(sample, lagMs)));
  function search(fromMs: number, toMs: number, stepMs: number): { lagMs: number; cost: number } {
    let best = { lagMs: fromMs, cost: Infinity };
    for (let lagMs = fromMs; lagMs <= toMs; lagMs += stepMs) {
      const cost = costOf(lagMs);
      if (cost < best.cost) best = { lagMs, cost };
    }
    return best;
  }
  const { fromMs, toMs, coarseMs } = LAG_SEARCH;
  const coarse = search(fromMs, toMs, coarseMs).lagMs;
  const { lagMs, cost } = search(coarse - coarseMs, coarse + coarseMs, 2);
  const centre = { x: mean(samples.map(({ x }) => x)), y: mean(samples.map(({ y }) => y)) };
  const stillCost = mean(samples.map(({ ms }) => errorOf({ ...centre, ms }, 0)));
  return lagMs > fromMs && lagMs < toMs && MIN_FIT_RATIO * cost < stillCost ? lagMs : undefined;
}

/** When the target turns back along an axis, and the direction that it then takes. */
function reversalsOf(target: Target, axis: keyof Point, endMs: number): { ms: number; direction: number }[] {
  const reversals = [];
  let [last, direction] = [positionAt(target, SETTLING_MS)[axis], 0];
  for (let ms = SETTLING_MS + 4; ms < endMs; ms += 4) {
    const position = positionAt(target, ms)[axis];
    const heading = Math.sign(position - last);
    if (heading * direction < 0) reversals.push({ ms: ms - 4, direction: heading });
    [last, direction] = [position, heading || direction];
  }
  return reversals;
}

/**
 * A reversal is recovered from once the aim moves the new way and is within `tolerance` of the target. If that doesn't
 * happen before the next reversal, the whole time counts.
 */
function recoveryOf(
  samples: readonly Sample[],
  errors: readonly number[],
  reversals: readonly { ms: number; direction: number }[],
  axis: keyof Point,
): number | undefined {
  // A player who always trails has recovered on getting back to their usual distance.
  const tolerance = Math.max(1, 1.25 * median(errors));
  const timesMs = reversals.slice(0, -1).flatMap(({ ms, direction }, n) => {
    const endMs = reversals[n + 1].ms;
    const first = samples.findIndex((sample) => sample.ms >= ms);
    // A reversal while the finger was lifted is left out.
    if (first < DIRECTION_SAMPLES || samples[first].ms > ms + LIFTED_MS) return [];
    for (let k = first; k + DIRECTION_SAMPLES < samples.length && samples[k].ms < endMs; k++) {
      const movement = samples[k + DIRECTION_SAMPLES][axis] - samples[k - DIRECTION_SAMPLES][axis];
      if (movement * direction > 0 && errors[k] <= tolerance) return [samples[k].ms - ms];
    }
    return [endMs - ms];
  });
  return timesMs.length >= MIN_REVERSALS ? Math.round(median(timesMs)) : undefined;
}

/** The lesson of a tracking run. Any other run has none, and nor has one with hardly any aim. */
export function trackingLessonOf(drill: DrillState): TrackingLesson | undefined {
  const { plan, device, nowMs, onTargetMs, path } = drill;
  const [target] = drill.targets;
  if (!isTracking(plan) || drill.targets.length === 0 || path.length < MIN_AIMS) return undefined;

  /** In radii. In the room, the way round is the shorter one. */
  function errorOf({ x, y, ms }: Sample, lagMs = 0): number {
    const centre = positionAt(target, Math.max(target.shownMs, ms - lagMs));
    const dx = x - centre.x - (plan.room ? turnsToward(centre.x, x) : 0);
    return Math.hypot(dx, y - centre.y) / target.radius;
  }

  const samples = samplesOf(drill).filter(({ ms }) => ms >= SETTLING_MS);
  if (samples.length < MIN_SAMPLES) return undefined;
  const errors = samples.map((sample) => errorOf(sample));
  const bins = Array.from({ length: Math.ceil(nowMs / CHART_MS) }, (): number[] => []);
  samples.forEach(({ ms }, k) => bins.at(Math.floor(ms / CHART_MS))?.push(errors[k]));

  // The target runs along the long side of its area.
  const axis = device === "touch" && !plan.room ? "y" : "x";
  const lagMs = lagOf(samples, errorOf);
  const recoveryMs =
    lagMs === undefined ? undefined : recoveryOf(samples, errors, reversalsOf(target, axis, nowMs), axis);

  function findAdvice(): TrackingLesson["advice"] {
    const shareOnTarget = (shiftMs: number): number =>
      mean(samples.map((sample) => Number(errorOf(sample, shiftMs) <= 1)));
    const share = shareOnTarget(0);
    if (drill.trigger && onTargetMs < MIN_FIRING_SHARE * share * nowMs) return "notFiring";
    if (share >= GOOD_SHARE || lagMs === undefined) return undefined;
    // The lag is the cause if it accounts for a third of the time off target.
    if (shareOnTarget(lagMs) - share >= (1 - share) / 3) return lagMs > 0 ? "behind" : "ahead";
    return (recoveryMs ?? 0) >= SLOW_RECOVERY_MS ? "slowRecovery" : "unsteady";
  }

  return {
    timesMs: bins.map((_, k) => (k + 0.5) * CHART_MS),
    errors: bins.map((bin) => (bin.length > 0 ? mean(bin) : null)),
    lagMs,
    recoveryMs,
    advice: findAdvice(),
  };
}
