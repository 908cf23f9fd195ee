import { findBoard, MEDALS } from "@carom/scoring";
import type { ReactNode } from "react";
import type { Manifest } from "../../manifest.ts";
import { scoreText } from "../../scores/score-text.ts";
import styles from "./daily.module.css";
import { MedalIcon } from "./MedalIcon.tsx";

interface MedalTargetsProps {
  manifest: Manifest;
  board: string | undefined;
  /** How many of the medals, from bronze, a finished run has reached. The rest are dimmed. */
  reached?: number;
}

/** The score that each of a board's medals takes. */
export function MedalTargets({ manifest, board, reached = MEDALS.length }: MedalTargetsProps): ReactNode {
  const scores = findBoard(manifest, board)?.medals;
  if (!scores) return null;
  return (
    <p className={styles.targets}>
      {MEDALS.map((medal, k) => (
        <span key={medal} data-missed={k >= reached}>
          <MedalIcon medal={medal} /> {scoreText(manifest, scores[k], board)}
        </span>
      ))}
    </p>
  );
}
