import { m } from "#messages";
import { capacityOf } from "../../analysis/max-target-count.ts";
import { modes } from "../../modes.ts";
import { drillConfigOf } from "../../rules/drills.ts";
import type { Setup } from "../../rules/index.ts";
import {
  CUSTOM_RANGES,
  type CustomField,
  type CustomRoom,
  type CustomSetup,
  isWholeField,
} from "../../rules/setup.ts";

const DESCRIPTIONS: Record<Exclude<Setup["mode"], "custom">, () => string> = {
  survival: m.howto_survival,
  grid: m.howto_grid,
  flick: m.howto_flick,
  precision: m.howto_precision,
  tracking: m.howto_tracking,
  reaction: m.howto_reaction,
  fitts: m.howto_fitts,
  daily: m.howto_daily,
  "static-clicking": m.howto_static_clicking,
  "moving-clicking": m.howto_moving_clicking,
  "smooth-tracking": m.howto_smooth_tracking,
  "reactive-tracking": m.howto_reactive_tracking,
  "fast-switching": m.howto_fast_switching,
  "evasive-switching": m.howto_evasive_switching,
  sensitivity: m.howto_sensitivity,
};

/** Lists the drill's values, which a shared link shows nowhere else. The count is of the targets that fit. */
function describeCustomDrill(setup: CustomSetup): string {
  const { min, max } = setup.room ? { min: setup.count, max: setup.count } : capacityOf(setup);
  const { lifeMs } = drillConfigOf(setup);
  const values = { ...setup, min, max, count: max };
  if (lifeMs === undefined) return min === max ? m.howto_custom(values) : m.howto_custom_range(values);
  const withLife = { ...values, life: Math.round(lifeMs) / 1000 };
  return min === max ? m.howto_custom_with_life(withLife) : m.howto_custom_range_with_life(withLife);
}

function describeRoom({ spread, health, fire }: CustomRoom): string {
  const sentences = [
    m.howto_room_spread({ spread }),
    health > 0 ? m.howto_room_health({ count: health }) : m.howto_room_endless(),
    fire === "held" ? m.howto_room_held() : m.howto_room_click(),
  ];
  return sentences.join(" ");
}

/** A drill's own name, or else its mode's. */
export const nameOf = ({ mode, name }: Pick<Setup, "mode"> & { name?: string }): string =>
  name ?? modes[mode].label;

/** A drill's instructions. */
export function describeDrill(setup: Setup): string {
  if (setup.mode !== "custom") return DESCRIPTIONS[setup.mode]();
  const values = [describeCustomDrill(setup), ...(setup.room ? [describeRoom(setup.room)] : [])].join(" ");
  return setup.name === undefined ? values : m.howto_named({ name: setup.name, values });
}

/** Why a value of a custom drill in a link is refused. */
export function describeRange(field: CustomField): string {
  const range = CUSTOM_RANGES[field];
  return isWholeField(field) ? m.custom_bad_integer(range) : m.custom_bad_number(range);
}

/** The line under the score during play: "of 56 · 180 s left". */
export function describeLimits(total: number | undefined, seconds: number | undefined): string {
  if (total === undefined) return seconds === undefined ? "" : m.hud_time_left({ seconds });
  return seconds === undefined ? m.hud_trials({ total }) : m.hud_trials_and_time_left({ total, seconds });
}
