import { bestRunOf, type Run } from "@carom/scoring";
import { boardName, Cover, describeScore, type Manifest } from "@carom/shell";
import { today } from "@carom/storage";
import type { ReactNode } from "react";
import styles from "./hub.module.css";

/** The best on the board that was last played. */
function latestBest(manifest: Manifest, runs: readonly Run[]): string | undefined {
  const latest = runs.findLast((run) => run.board !== undefined);
  const best = latest && bestRunOf(latest, runs);
  return best?.score
    ? `Best ${describeScore(manifest, best).text} in ${boardName(manifest, best.board).replace(` ${today()}`, "")}`
    : undefined;
}

export function Tile({ manifest, runs }: { manifest: Manifest; runs: readonly Run[] }): ReactNode {
  const { id, title, tagline, dark, record } = manifest;
  return (
    <a href={`#/${id}`} className={styles.tile}>
      <Cover manifest={manifest} className={dark ? styles.darkCover : styles.cover} />
      <h2>{title}</h2>
      <span className={styles.record}>{record ? record(runs) : latestBest(manifest, runs)}</span>
      <p>{tagline}</p>
    </a>
  );
}
