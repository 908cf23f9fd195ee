import type { Medal } from "@carom/scoring";
import type { ReactNode } from "react";
import { m } from "#messages";

const COLOURS: Record<Medal, string> = { bronze: "#c9783c", silver: "#c3c8d4", gold: "#f5b722" };
const NAMES: Record<Medal, () => string> = {
  bronze: m.medal_bronze,
  silver: m.medal_silver,
  gold: m.medal_gold,
};
/** One, two or three marks, so that the medals differ by more than their colour. */
const MARKS: Record<Medal, string> = {
  bronze: "M10 7v6",
  silver: "M8 7v6M12 7v6",
  gold: "M6.5 7v6M10 7v6M13.5 7v6",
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
      <circle cx="10" cy="10" r="9" fill={COLOURS[medal]} />
      <path d={MARKS[medal]} />
    </svg>
  );
}
