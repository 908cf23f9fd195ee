import type { Drill } from "../rules/state.ts";
import { deviation, mean } from "../rules/throughput.ts";
import { analyse, type Habits } from "./habits.ts";

/** A habit is spoken of only if it is this many standard errors from none: chance gives that once in 370 runs. */
const SURE = 3;
const FEWEST = 10;

function onSweeps({ overshoots, undershoots }: Habits, mouse: boolean): string | undefined {
  const lead = (overshoots - undershoots) / Math.sqrt(overshoots + undershoots);
  if (lead >= SURE)
    return `You tend to go past the target, so ${mouse ? "brake earlier or try a lower sensitivity" : "brake earlier"}.`;
  if (lead <= -SURE)
    return `You tend to stop short of the target, so ${mouse ? "commit to the move or try a higher sensitivity" : "commit to the move"}.`;
  return undefined;
}

function onDrift({ offsets }: Habits): string | undefined {
  const sides = { x: ["left of", "right of"], y: ["above", "below"] };
  for (const axis of ["x", "y"] as const) {
    const values = offsets.map((offset) => offset[axis]);
    const least = Math.max(0.15, (SURE * deviation(values)) / Math.sqrt(values.length));
    if (values.length >= FEWEST && Math.abs(mean(values)) >= least) {
      return `Your shots fall ${sides[axis][Number(mean(values) > 0)]} the centre, so allow a little for that.`;
    }
  }
  return undefined;
}

/** Only opposite ways are compared, since the area is not square. */
function onDirections({ speeds }: Habits): string | undefined {
  for (const ways of [
    ["left", "right"],
    ["up", "down"],
  ] as const) {
    const logs = ways.map((way) => speeds[way].map(Math.log));
    if (logs.some(({ length }) => length < FEWEST)) continue;
    const gap = mean(logs[0]) - mean(logs[1]);
    const error = Math.sqrt(logs.reduce((sum, values) => sum + deviation(values) ** 2 / values.length, 0));
    if (Math.abs(gap) >= Math.max(0.15, SURE * error))
      return `You are slower going ${ways[Number(gap > 0)]}, so practise that way.`;
  }
  return undefined;
}

/** One sentence on what to work on, if the run shows anything for sure. */
export function adviceOn({ shots, fired, device, reactions }: Drill): string | undefined {
  if (reactions.length > 0) {
    return reactions.filter((ms) => ms === null).length >= 3
      ? "You often start too early, so wait until you see the target."
      : undefined;
  }
  const habits = analyse(shots);
  const hasty = shots.length >= 2 * FEWEST && habits.hitTimesMs.length < 0.6 * fired;
  return (
    onSweeps(habits, device === "mouse") ??
    onDrift(habits) ??
    onDirections(habits) ??
    (hasty ? "Many of your shots miss, so slow down until nine in ten hit." : undefined)
  );
}
