import { useRuns } from "@carom/shell";
import { Stars } from "@carom/ui";
import type { ReactNode } from "react";
import { m } from "#messages";
import { starsAgainst } from "../ladder.ts";
import { OPPONENT_NAMES } from "../opponent-names.ts";
import { matchRules } from "../rules/match-rules.ts";
import { LEVELS, type Level } from "../rules/setup.ts";
import { Face } from "./Face.tsx";
import styles from "./ladder.module.css";

/** The opponents to choose from, each with its face and the stars that it has given. */
export function Ladder({ value, onChange }: { value: Level; onChange: (level: Level) => void }): ReactNode {
  const runs = useRuns(matchRules) ?? [];
  return (
    <div role="radiogroup" aria-label={m.setup_level()} className={styles.ladder}>
      {LEVELS.map((level) => (
        <label key={level}>
          <input type="radio" name="level" checked={level === value} onChange={() => onChange(level)} />
          <Face level={level} />
          {OPPONENT_NAMES[level]()}
          <Stars count={starsAgainst(level, runs)} />
        </label>
      ))}
    </div>
  );
}
