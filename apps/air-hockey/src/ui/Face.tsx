import { PALETTE } from "@carom/ui";
import type { ReactNode } from "react";
import type { Level } from "../rules/setup.ts";

/** In a square of 48. `lines` are stroked, `dark` is filled with ink, and `accent` is a hat or the like, in its colour. */
const FACES: Record<Level, { skin: string; lines: string; dark: string; accent: [string, string] }> = {
  1: {
    skin: "#8fdcc2",
    lines: "M18 34q6 6 12 0",
    dark: "M14 26a3 3 0 1 0 6 0 3 3 0 1 0-6 0M28 26a3 3 0 1 0 6 0 3 3 0 1 0-6 0",
    accent: ["#f5b722", "M6 19a18 16 0 0 1 36 0zM38 14h9v5h-9z"],
  },
  2: {
    skin: "#ffab7a",
    lines: "M12 21l9 4M36 21l-9 4M16 36h16M21 34v4M27 34v4",
    dark: "M15 28a2 2 0 1 0 4 0 2 2 0 1 0-4 0M29 28a2 2 0 1 0 4 0 2 2 0 1 0-4 0",
    accent: [PALETTE.accent, "M7 12h34l3 6H4z"],
  },
  3: {
    skin: "#c9b6f2",
    lines: "M13 26h6M26 26a5 5 0 1 0 10 0 5 5 0 1 0-10 0M36 28q3 6 1 11",
    dark: "M24 34q-6-3-11 3 7 2 11-1 4 3 11 1-5-6-11-3M29.5 26a1.5 1.5 0 1 0 3 0 1.5 1.5 0 1 0-3 0",
    accent: ["#4b2a7f", "M13 1h22v12h8v5H5v-5h8z"],
  },
  4: {
    skin: "#8fb0ff",
    lines: "M19 37q7 2 12-3",
    dark: "M7 21h34l-3 9H27l-3-5-3 5H10z",
    accent: ["#f5b722", "M11 14L9 2l9 6 6-7 6 7 9-6-2 12z"],
  },
};

/** An opponent's face, 1em wide. */
export function Face({ level }: { level: Level }): ReactNode {
  const { skin, lines, dark, accent } = FACES[level];
  return (
    <svg
      viewBox="0 0 48 48"
      width="1em"
      height="1em"
      stroke={PALETTE.ink}
      strokeWidth="2"
      strokeLinecap="round"
      strokeLinejoin="round"
      aria-hidden
    >
      <circle cx="24" cy="27" r="19.5" fill={skin} />
      <path d={lines} fill="none" />
      <path d={dark} fill={PALETTE.ink} stroke="none" />
      <path d={accent[1]} fill={accent[0]} />
    </svg>
  );
}
