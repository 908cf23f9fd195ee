import { mean, standardDeviation } from "../rules/fitts-throughput.ts";
import type { DrillState } from "../rules/state.ts";
import { analyse, type Direction, type Habits, type WasTurned } from "./aim-statistics.ts";
import { accuracyOf } from "./metrics.ts";
import { type Reactions, reactionsOf } from "./reactions.ts";

/** The one thing that a player should work on. */
export type Advice =
  | { code: "overshoot" | "undershoot"; device: DrillState["device"] }
  | { code: "offCentre" | "slowDirection"; direction: Direction }
  | { code: "lowAccuracy" | "falseStarts" | "lateReactions" };

/** A habit is reported only if it is this many standard errors from zero. Chance gives that once in 370 runs. */
const MIN_Z_SCORE = 3;
const MIN_SAMPLES = 10;
/** Overshooting or undershooting is a habit only if at least this share of the sweeps show it. */
const MIN_SWEEP_SHARE = 0.25;
/** A reaction drill gets advice from this many misses, or this many false starts. */
const MIN_FAILED_REACTIONS = 3;

function sweepAdviceOf(
  { sweeps, overshoots, undershoots }: Habits,
  device: DrillState["device"],
): Advice | undefined {
  if (Math.max(overshoots, undershoots) < MIN_SWEEP_SHARE * sweeps) return undefined;
  const zScore = (overshoots - undershoots) / Math.sqrt(overshoots + undershoots);
  if (zScore >= MIN_Z_SCORE) return { code: "overshoot", device };
  if (zScore <= -MIN_Z_SCORE) return { code: "undershoot", device };
  return undefined;
}

function offsetAdviceOf({ offsets }: Habits): Advice | undefined {
  if (offsets.length < MIN_SAMPLES) return undefined;
  const [xs, ys] = [offsets.map(({ x }) => x), offsets.map(({ y }) => y)];
  const [values, directions]: [number[], Direction[]] =
    Math.abs(mean(xs)) >= Math.abs(mean(ys)) ? [xs, ["left", "right"]] : [ys, ["up", "down"]];
  const threshold = Math.max(0.15, (MIN_Z_SCORE * standardDeviation(values)) / Math.sqrt(values.length));
  if (Math.abs(mean(values)) < threshold) return undefined;
  return { code: "offCentre", direction: directions[Number(mean(values) > 0)] };
}

/** Only opposite directions are compared, since the area is not square. */
function speedAdviceOf({ speeds }: Habits): Advice | undefined {
  for (const directions of [
    ["left", "right"],
    ["up", "down"],
  ] as const) {
    const logSpeeds = directions.map((direction) => speeds[direction].map(Math.log));
    if (logSpeeds.some(({ length }) => length < MIN_SAMPLES)) continue;
    const difference = mean(logSpeeds[0]) - mean(logSpeeds[1]);
    const standardError = Math.sqrt(
      logSpeeds.reduce((sum, values) => sum + standardDeviation(values) ** 2 / values.length, 0),
    );
    if (Math.abs(difference) >= Math.max(0.15, MIN_Z_SCORE * standardError))
      return { code: "slowDirection", direction: directions[Number(difference > 0)] };
  }
  return undefined;
}

function reactionAdviceOf({ missed, falseStarts }: Reactions): Advice | undefined {
  if (Math.max(missed, falseStarts) < MIN_FAILED_REACTIONS) return undefined;
  return { code: falseStarts >= missed ? "falseStarts" : "lateReactions" };
}

/** What to work on, if the run gives clear evidence of a habit. */
export function findAdvice(drill: DrillState, wasTurned?: WasTurned): Advice | undefined {
  const { plan, shots, device } = drill;
  if (plan.scoring === "reaction") return reactionAdviceOf(reactionsOf(drill));
  const habits = analyse(shots, wasTurned);
  const isInaccurate = shots.length >= 2 * MIN_SAMPLES && (accuracyOf(drill) ?? 1) < 0.6;
  return (
    sweepAdviceOf(habits, device) ??
    offsetAdviceOf(habits) ??
    speedAdviceOf(habits) ??
    (isInaccurate ? { code: "lowAccuracy" } : undefined)
  );
}
