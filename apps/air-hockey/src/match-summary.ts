import type { Summary } from "@carom/shell";
import { formatCount, formatNumber } from "@carom/ui";
import { m } from "#messages";
import type { Match } from "./rules/index.ts";

/** Reorders a pair that is indexed by seat, so that `nearSeat`'s value comes first. */
export const orderOwnFirst = <Value>(pair: readonly Value[], nearSeat: number): readonly Value[] =>
  nearSeat === 0 ? pair : pair.toReversed();

export function summaryOf(
  { goals, shots, fastestShots, longestRally }: Match,
  caption: string,
  nearSeat = 0,
): Summary {
  const speeds = fastestShots.map((speed) => (speed === 0 ? "–" : formatNumber(speed / 1000, 1)));
  const figures = [
    { value: orderOwnFirst(shots, nearSeat).join(" : "), label: m.result_shots() },
    { value: orderOwnFirst(speeds, nearSeat).join(" : "), label: m.result_fastest_shot() },
    { value: formatCount(longestRally), label: m.result_longest_rally() },
  ];
  return {
    caption,
    headline: orderOwnFirst(goals, nearSeat).join(":"),
    figures: longestRally > 0 ? figures : [],
  };
}
