import { Choice } from "@carom/shell";
import type { ReactNode } from "react";
import type { Setup } from "../rules/index.ts";

const MODES = [
  { value: "computer", label: "Computer" },
  { value: "two-players", label: "Two players" },
] as const;

const LENGTHS = [
  { value: 7, label: "7" },
  { value: 10, label: "10" },
] as const;

export function MatchForm({
  setup,
  change,
}: {
  setup: Setup;
  change: (changes: Partial<Setup>) => void;
}): ReactNode {
  return (
    <>
      <Choice label="Opponent" options={MODES} value={setup.mode} onChange={(mode) => change({ mode })} />
      <Choice
        label="First to"
        options={LENGTHS}
        value={setup.firstTo}
        onChange={(firstTo) => change({ firstTo })}
      />
    </>
  );
}
