import { bestOf, type Run } from "@carom/scoring";
import { Cover, formatCount, type Manifest, runStore } from "@carom/shell";
import { type ReactNode, useEffect, useState } from "react";
import styles from "./hub.module.css";

/** The best on the board that was last played. */
function latestBest(runs: readonly Run[]): string | undefined {
  const latest = runs.findLast((run) => run.board !== undefined);
  const best = latest && bestOf(latest, runs);
  return best && `Best ${formatCount(best.score)}`;
}

export function Tile({ manifest }: { manifest: Manifest }): ReactNode {
  const { id, title, tagline, dark, record = latestBest } = manifest;
  const [runs, setRuns] = useState<readonly Run[]>([]);
  useEffect(() => void runStore.runs(id).then(setRuns), [id]);

  return (
    <a href={`#/${id}`} className={styles.tile}>
      <Cover manifest={manifest} className={dark ? styles.darkCover : styles.cover} />
      <h2>{title}</h2>
      <span className={styles.record}>{record(runs)}</span>
      <p>{tagline}</p>
    </a>
  );
}
