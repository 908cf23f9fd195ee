import type { SetupFormProps } from "@carom/shell";
import { Hint, RadioGroup } from "@carom/ui";
import type { ReactNode } from "react";
import { OPPONENT_LABELS } from "../opponent-labels.ts";
import type { Setup } from "../rules/index.ts";

const MODES = [
  { value: "computer", label: "Computer" },
  { value: "two-players", label: "Two players" },
] as const;

const LEVELS = ([1, 2, 3, 4] as const).map((value) => ({ value, label: OPPONENT_LABELS[value].name }));

const GOAL_TARGETS = [
  { value: 7, label: "7" },
  { value: 10, label: "10" },
] as const;

export function MatchForm({ setup, change }: SetupFormProps<Setup>): ReactNode {
  return (
    <>
      <RadioGroup label="Opponent" options={MODES} value={setup.mode} onChange={(mode) => change({ mode })} />
      {setup.mode === "computer" && (
        <>
          <RadioGroup
            label="Level"
            options={LEVELS}
            value={setup.level}
            onChange={(level) => change({ level })}
          />
          <Hint>{OPPONENT_LABELS[setup.level].style}</Hint>
        </>
      )}
      <RadioGroup
        label="First to"
        options={GOAL_TARGETS}
        value={setup.firstTo}
        onChange={(firstTo) => change({ firstTo })}
      />
    </>
  );
}
