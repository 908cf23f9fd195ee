import { StatList } from "@carom/ui";
import type { ReactNode } from "react";
import type { Summary } from "../game.ts";
import styles from "./results.module.css";

/** How a run ended: a caption, a headline in large type, and figures. */
export function ResultSummary({ summary, badge }: { summary: Summary; badge?: string }): ReactNode {
  return (
    <>
      <div>
        <p className={styles.caption}>
          {summary.caption}
          {badge && <strong>{badge}</strong>}
        </p>
        <h1 className={styles.headline}>{summary.headline}</h1>
      </div>
      {summary.award}
      {summary.figures.length > 0 && <StatList figures={summary.figures} />}
    </>
  );
}
