// A phone held sideways shows the wall rotated. That is not in the rules or the recording, so the view tracks it.
import type { WasTurned } from "../analysis/aim-statistics.ts";
import type { DrillState, Shot } from "../rules/state.ts";

const turnedByShot = new WeakMap<Shot, boolean>();

/** Records the wall's orientation for a run's latest shot, unless it is already recorded. */
export function recordOrientation({ shots }: DrillState, turned: boolean): void {
  const shot = shots.at(-1);
  if (shot && !turnedByShot.has(shot)) turnedByShot.set(shot, turned);
}

/** The wall's orientation for each shot. A shot with none recorded, as after a reload, gets the current one. */
export function orientationOf({ device }: DrillState): WasTurned {
  const turnedNow = device === "touch" && matchMedia("(orientation: landscape)").matches;
  return (shot) => turnedByShot.get(shot) ?? turnedNow;
}
