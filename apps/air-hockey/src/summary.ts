import type { Summary } from "@carom/shell";
import type { Match } from "./rules/index.ts";

/** Each figure is red's, and then blue's, as the score is. */
export function summaryOf({ goals, shots, fastestShots, longestRally }: Match, caption: string): Summary {
  return {
    caption,
    headline: goals.join(":"),
    figures: [
      { value: shots.join(" : "), label: "shots" },
      {
        value: fastestShots.map((speed) => (speed / 1000).toFixed(1)).join(" : "),
        label: "fastest shot, m/s",
      },
      { value: String(longestRally), label: "longest rally" },
    ],
  };
}
