import { m } from "#messages";
import { capacityOf } from "../../analysis/max-target-count.ts";
import { drillConfigOf } from "../../rules/drills.ts";
import type { Setup } from "../../rules/index.ts";
import { CUSTOM_RANGES, type CustomField, type CustomSetup } from "../../rules/setup.ts";

const DESCRIPTIONS: Record<Exclude<Setup["mode"], "custom">, () => string> = {
  survival: m.howto_survival,
  grid: m.howto_grid,
  flick: m.howto_flick,
  precision: m.howto_precision,
  tracking: m.howto_tracking,
  reaction: m.howto_reaction,
  fitts: m.howto_fitts,
  daily: m.howto_daily,
};

/** Lists the drill's values, which a shared link shows nowhere else. The count is of the targets that fit. */
function describeCustomDrill(setup: CustomSetup): string {
  const [{ min, max }, { lifeMs }] = [capacityOf(setup), drillConfigOf(setup)];
  const values = { ...setup, min, max, count: max };
  if (lifeMs === undefined) return min === max ? m.howto_custom(values) : m.howto_custom_range(values);
  const withLife = { ...values, life: Math.round(lifeMs) / 1000 };
  return min === max ? m.howto_custom_with_life(withLife) : m.howto_custom_range_with_life(withLife);
}

/** A drill's instructions. */
export function describeDrill(setup: Setup): string {
  return setup.mode === "custom" ? describeCustomDrill(setup) : DESCRIPTIONS[setup.mode]();
}

/** Why a value of a custom drill in a link is refused. */
export function describeRange(field: CustomField): string {
  const range = CUSTOM_RANGES[field];
  return field === "count" ? m.custom_bad_integer(range) : m.custom_bad_number(range);
}

/** The line under the score during play: "of 56 · 180 s left". */
export function describeLimits(total: number | undefined, seconds: number | undefined): string {
  if (total === undefined) return seconds === undefined ? "" : m.hud_time_left({ seconds });
  return seconds === undefined ? m.hud_trials({ total }) : m.hud_trials_and_time_left({ total, seconds });
}
