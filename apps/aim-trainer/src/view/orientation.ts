// A phone on its side shows the wall turned. The rules and the recording know nothing of that, so the view notes it.
import type { WasTurned } from "../analysis/habits.ts";
import type { Drill, Shot } from "../rules/state.ts";

const noted = new WeakMap<Shot, boolean>();

/** Notes how the wall is shown for a run's latest shot, unless that is known. */
export function noteOrientation({ shots }: Drill, turned: boolean): void {
  const shot = shots.at(-1);
  if (shot && !noted.has(shot)) noted.set(shot, turned);
}

/** How the wall was shown for each shot. For those that no view saw, that is how it would be shown now. */
export function orientationOf({ device }: Drill): WasTurned {
  const turnedNow = device === "touch" && matchMedia("(orientation: landscape)").matches;
  return (shot) => noted.get(shot) ?? turnedNow;
}
