import { formatTally } from "@carom/shell";
import { type Capacity, capacityOf } from "../../analysis/capacity.ts";
import { type CustomSetup, planOf } from "../../rules/drills.ts";
import type { Setup } from "../../rules/index.ts";

const DESCRIPTIONS: Record<Exclude<Setup["mode"], "custom">, string> = {
  survival: "Targets come ever faster, and ten at once end the run. The centre scores 3.",
  grid: "Three targets at a time, for a minute. The centre scores 3, and a miss costs 1.",
  flick: "From the centre out to a target and back, for 45 seconds. A miss costs 1.",
  precision: "Small targets that soon go, for 30 seconds. A miss costs 1.",
  tracking: "Stay on the moving target for 30 seconds.",
  reaction: "Fire anywhere within a second of seeing the target, nine times. Too soon is a false start.",
  fitts: "Go round four rings within 3 minutes. After a ring's first hit, every shot counts, hit or miss.",
  daily: "Grid, with the same start for everyone today. Only the first run that you start is ranked.",
};

/** How many targets a custom drill shows at once: "3 targets", or "About 4 to 6 targets" if not all fit. */
function formatCapacity({ min, max }: Capacity): string {
  return min === max ? formatTally(max, "target") : `About ${min} to ${max} targets`;
}

/** The line under the custom form's Count field. */
export function describeCapacity(setup: CustomSetup): string {
  const capacity = capacityOf(setup);
  return capacity.min < setup.count
    ? `${formatCapacity(capacity)} will fit.`
    : `There is room for ${formatCapacity(capacity)}.`;
}

/** A drill's instructions. For a custom drill they list its values, which a shared link shows nowhere else. */
export function describeDrill(setup: Setup): string {
  if (setup.mode !== "custom") return DESCRIPTIONS[setup.mode];
  const { size, speed, length } = setup;
  const [capacity, { lifeMs }] = [capacityOf(setup), planOf(setup)];
  const life = lifeMs ? ` that ${capacity.max === 1 ? "lasts" : "last"} ${Math.round(lifeMs) / 1000} s` : "";
  return `${formatCapacity(capacity)} of size ${size} and speed ${speed}${life}, for ${length} s.`;
}

/** The line under the score during play: "of 56 · 180 s left". */
export function describeLimits(totalTrials: number | undefined, secondsLeft: number | undefined): string {
  return [
    totalTrials !== undefined && `of ${totalTrials}`,
    secondsLeft !== undefined && `${secondsLeft} s left`,
  ]
    .filter(Boolean)
    .join(" · ");
}
