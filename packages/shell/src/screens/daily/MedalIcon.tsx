import type { Medal } from "@carom/scoring";
import type { ReactNode } from "react";
import { m } from "#messages";

export const MEDAL_COLOURS: Record<Medal, string> = { bronze: "#c9783c", silver: "#c3c8d4", gold: "#f5b722" };
const NAMES: Record<Medal, () => string> = {
  bronze: m.medal_bronze,
  silver: m.medal_silver,
  gold: m.medal_gold,
};
/** One, two or three dots, so that the medals differ by more than their colour. */
const MARKS: Record<Medal, string> = {
  bronze: "M10 10h0",
  silver: "M7.5 10h0M12.5 10h0",
  gold: "M7.3 12h0M10 7h0M12.7 12h0",
};

export const medalName = (medal: Medal): string => NAMES[medal]();

/** A medal, a little larger than the text round it. */
export function MedalIcon({ medal }: { medal: Medal }): ReactNode {
  return (
    <svg
      viewBox="0 0 20 20"
      width="1.2em"
      height="1.2em"
      role="img"
      aria-label={medalName(medal)}
      stroke="#191c2b"
      strokeWidth="1.5"
      strokeLinecap="round"
    >
      <circle cx="10" cy="10" r="9" fill={MEDAL_COLOURS[medal]} />
      <path d={MARKS[medal]} strokeWidth="3.2" />
    </svg>
  );
}
