import { formatTally } from "@carom/shell";
import { type Capacity, capacityOf } from "./analysis/capacity.ts";
import { reactionsOf } from "./analysis/reactions.ts";
import { type CustomSetup, planOf } from "./rules/drills.ts";
import { type Drill, rules, type Setup } from "./rules/index.ts";
import { throughputsOf } from "./rules/score.ts";

const ABOUT: Record<Exclude<Setup["mode"], "custom">, string> = {
  survival: "Targets come ever faster, and ten at once end the run. The centre scores 3.",
  grid: "Three targets at a time, for a minute. The centre scores 3, and a miss costs 1.",
  flick: "From the centre out to a target and back, for 45 seconds. A miss costs 1.",
  precision: "Small targets that soon go, for 30 seconds. A miss costs 1.",
  tracking: "Stay on the moving target for 30 seconds.",
  reaction: "Fire anywhere within a second of seeing the target, nine times. Too soon is a false start.",
  fitts: "Go round four rings within 3 minutes. After a ring's first hit, every shot counts, hit or miss.",
  daily: "Grid, with the same start for everyone today. Only the first run that you start is ranked.",
};

/** How many targets a custom drill has up at once: "3 targets", or "About 4 to 6 targets" if not all fit. */
function tallyOf({ least, most }: Capacity): string {
  return least === most ? formatTally(most, "target") : `About ${least} to ${most} targets`;
}

/** What the form says of a custom drill's count. */
export function aboutCount(setup: CustomSetup): string {
  const capacity = capacityOf(setup);
  return capacity.least < setup.count
    ? `${tallyOf(capacity)} will fit.`
    : `There is room for ${tallyOf(capacity)}.`;
}

/** What a drill asks for. A custom one gives its values, which a link shows nowhere else. */
export function aboutDrill(setup: Setup): string {
  if (setup.mode !== "custom") return ABOUT[setup.mode];
  const { size, speed, length } = setup;
  const [capacity, { lifeMs }] = [capacityOf(setup), planOf(setup)];
  const life = lifeMs ? ` that ${capacity.most === 1 ? "lasts" : "last"} ${Math.round(lifeMs) / 1000} s` : "";
  return `${tallyOf(capacity)} of size ${size} and speed ${speed}${life}, for ${length} s.`;
}

/** Why a run has no score or no rank, or what went into its score that the figures don't show. */
export function aboutEnding(drill: Drill): string | undefined {
  const { plan, trials, board } = drill;
  const status = rules.status(drill);
  if (plan.scoring === "reaction") {
    if (status.incomplete) return "A time needs at least five shots in time.";
    const clean = reactionsOf(drill).timesMs.length === trials;
    return `The median of nine${clean ? "" : ", in which a miss or a false start is the slowest"}.`;
  }
  if (status.incomplete) return `The 3 minutes ran out after ${trials} of ${plan.trials} targets.`;
  if (plan.scoring === "throughput" && throughputsOf(drill.shots).includes(0))
    return "A ring with fewer than five hits scores 0.";
  if (status.board === board) return undefined;
  return plan.scoring === "time on target" ? "The aim never moved." : "No shot was fired.";
}
