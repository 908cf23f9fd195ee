import type { Drill } from "../rules/state.ts";
import { deviation, mean } from "../rules/throughput.ts";
import { accuracyOf, analyse, type Habits, type WasTurned } from "./habits.ts";
import { type Reactions, reactionsOf } from "./reactions.ts";

/** A habit is spoken of only if it is this many standard errors from none: chance gives that once in 370 runs. */
const SURE = 3;
const FEWEST = 10;
/** Going past or stopping short is a habit only in at least this share of the sweeps. */
const HABITUAL = 0.25;
/** So many of a reaction drill's trials are worth a word. */
const OFTEN = 3;

function onSweeps({ sweeps, overshoots, undershoots }: Habits, mouse: boolean): string | undefined {
  if (Math.max(overshoots, undershoots) < HABITUAL * sweeps) return undefined;
  const lead = (overshoots - undershoots) / Math.sqrt(overshoots + undershoots);
  if (lead >= SURE)
    return `You tend to go past the target, so ${mouse ? "brake earlier or try a lower sensitivity" : "brake earlier"}.`;
  if (lead <= -SURE)
    return `You tend to stop short of the target, so ${mouse ? "commit to the move or try a higher sensitivity" : "commit to the move"}.`;
  return undefined;
}

function onDrift({ offsets }: Habits): string | undefined {
  if (offsets.length < FEWEST) return undefined;
  const [across, down] = [offsets.map(({ x }) => x), offsets.map(({ y }) => y)];
  const [values, sides] =
    Math.abs(mean(across)) >= Math.abs(mean(down))
      ? [across, ["left of", "right of"]]
      : [down, ["above", "below"]];
  const least = Math.max(0.15, (SURE * deviation(values)) / Math.sqrt(values.length));
  if (Math.abs(mean(values)) < least) return undefined;
  return `Your shots fall ${sides[Number(mean(values) > 0)]} the centre, so allow a little for that.`;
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

function onReactions({ missed, falseStarts }: Reactions): string | undefined {
  if (Math.max(missed, falseStarts) < OFTEN) return undefined;
  return falseStarts >= missed
    ? "You often start too early, so wait until you see the target."
    : "The target often got away, so fire as soon as you see it.";
}

/** One sentence on what to work on, if the run shows anything for sure. */
export function adviceOn(drill: Drill, wasTurned?: WasTurned): string | undefined {
  const { plan, shots, device } = drill;
  if (plan.scoring === "reaction") return onReactions(reactionsOf(drill));
  const habits = analyse(shots, wasTurned);
  const hasty = shots.length >= 2 * FEWEST && (accuracyOf(drill) ?? 1) < 0.6;
  return (
    onSweeps(habits, device === "mouse") ??
    onDrift(habits) ??
    onDirections(habits) ??
    (hasty ? "Many of your shots miss, so slow down until nine in ten hit." : undefined)
  );
}
