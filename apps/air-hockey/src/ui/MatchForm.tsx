import type { SetupFormProps } from "@carom/shell";
import { Hint, RadioGroup } from "@carom/ui";
import type { ReactNode } from "react";
import { m } from "#messages";
import { OPPONENT_NAMES } from "../opponent-names.ts";
import type { Setup } from "../rules/index.ts";
import { GOAL_TARGETS, LEVELS, type Level } from "../rules/setup.ts";

/** A line on how each level plays. */
const OPPONENT_STYLES: Record<Level, () => string> = {
  1: m.opponent_rookie_style,
  2: m.opponent_slugger_style,
  3: m.opponent_banker_style,
  4: m.opponent_ace_style,
};

export function MatchForm({ setup, change }: SetupFormProps<Setup>): ReactNode {
  const modes = [
    { value: "computer", label: m.mode_computer() },
    { value: "two-players", label: m.mode_two_players() },
  ] as const;
  return (
    <>
      <RadioGroup
        label={m.setup_opponent()}
        options={modes}
        value={setup.mode}
        onChange={(mode) => change({ mode })}
      />
      {setup.mode === "computer" && (
        <>
          <RadioGroup
            label={m.setup_level()}
            options={LEVELS.map((value) => ({ value, label: OPPONENT_NAMES[value]() }))}
            value={setup.level}
            onChange={(level) => change({ level })}
          />
          <Hint>{OPPONENT_STYLES[setup.level]()}</Hint>
        </>
      )}
      <RadioGroup
        label={m.setup_first_to()}
        options={GOAL_TARGETS.map((value) => ({ value, label: String(value) }))}
        value={setup.firstTo}
        onChange={(firstTo) => change({ firstTo })}
      />
    </>
  );
}
