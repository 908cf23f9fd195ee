import type { SetupFormProps } from "@carom/shell";
import { Hint, RadioGroup, Select } from "@carom/ui";
import type { ReactNode } from "react";
import { m } from "#messages";
import { starLeadsOf } from "../ladder.ts";
import type { Setup } from "../rules/index.ts";
import { GOAL_TARGETS, type Level, TABLE_IDS } from "../rules/setup.ts";
import { TABLE_NAMES } from "../table-names.ts";
import { Ladder } from "./Ladder.tsx";
import styles from "./ladder.module.css";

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
  const [, two, three] = starLeadsOf(setup.firstTo);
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
          <Ladder value={setup.level} onChange={(level) => change({ level })} />
          <Hint>{OPPONENT_STYLES[setup.level]()}</Hint>
        </>
      )}
      <div className={styles.pair}>
        <Select
          label={m.setup_table()}
          options={[
            { value: undefined, label: m.table_standard() },
            ...TABLE_IDS.map((value) => ({ value, label: TABLE_NAMES[value]() })),
          ]}
          value={setup.table}
          onChange={(table) => change({ table })}
        />
        <RadioGroup
          label={m.setup_first_to()}
          options={GOAL_TARGETS.map((value) => ({ value, label: String(value) }))}
          value={setup.firstTo}
          onChange={(firstTo) => change({ firstTo })}
        />
      </div>
      {setup.mode === "computer" && (
        <Hint>{setup.table ? m.ladder_no_stars() : m.ladder_stars({ two, three })}</Hint>
      )}
    </>
  );
}
