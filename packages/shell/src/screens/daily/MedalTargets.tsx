import { findBoard, MEDALS } from "@carom/scoring";
import type { ReactNode } from "react";
import type { Manifest } from "../../manifest.ts";
import { scoreText } from "../../scores/score-text.ts";
import styles from "./daily.module.css";
import { MedalIcon } from "./MedalIcon.tsx";

/** The score that each of a board's medals takes. */
export function MedalTargets({
  manifest,
  board,
}: {
  manifest: Manifest;
  board: string | undefined;
}): ReactNode {
  const scores = findBoard(manifest, board)?.medals;
  if (!scores) return null;
  return (
    <p className={styles.targets}>
      {MEDALS.map((medal, k) => (
        <span key={medal}>
          <MedalIcon medal={medal} /> {scoreText(manifest, scores[k], board)}
        </span>
      ))}
    </p>
  );
}
