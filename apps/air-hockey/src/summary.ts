import type { Summary } from "@carom/shell";
import type { Match } from "./rules/index.ts";
import { rivalOf, type Seat } from "./rules/table.ts";

/** A pair by seat, in the order in which the player at `near` reads it. */
export const ownFirst = <Value>(pair: readonly Value[], near: Seat): Value[] => [
  pair[near],
  pair[rivalOf(near)],
];

export function summaryOf(
  { goals, shots, fastestShots, longestRally }: Match,
  caption: string,
  near: Seat = 0,
): Summary {
  const speeds = fastestShots.map((speed) => (speed === 0 ? "–" : (speed / 1000).toFixed(1)));
  const figures = [
    { value: ownFirst(shots, near).join(" : "), label: "shots" },
    { value: ownFirst(speeds, near).join(" : "), label: "fastest shot, m/s" },
    { value: String(longestRally), label: "longest rally" },
  ];
  return { caption, headline: ownFirst(goals, near).join(":"), figures: longestRally > 0 ? figures : [] };
}
