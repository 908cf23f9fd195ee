import { bestRunOf, type Run } from "@carom/scoring";
import { boardName, Cover, describeScore, hrefOf, type Manifest } from "@carom/shell";
import type { ReactNode } from "react";
import { m } from "#messages";
import styles from "./home.module.css";

/** A daily has a new board each day, so its runs are compared across the days. */
const withoutDay = (run: Run): Run => (run.day ? { ...run, board: run.board?.replace(run.day, "") } : run);

/** The player's best score on the board that they played last. */
function describeBest(manifest: Manifest, runs: readonly Run[]): string | undefined {
  const latest = runs.findLast((run) => run.board !== undefined);
  const bestId = latest && bestRunOf(withoutDay(latest), runs.map(withoutDay))?.id;
  const best = runs.find(({ id }) => id === bestId);
  if (!best?.score) return undefined;
  return m.home_best({
    score: describeScore(manifest, best).text,
    board: boardName(manifest, best.board, best.day),
  });
}

export function GameTile({ manifest, runs }: { manifest: Manifest; runs: readonly Run[] }): ReactNode {
  const { id, title, tagline, dark, record } = manifest;
  return (
    <a href={hrefOf({ name: "game", game: id })} className={styles.tile}>
      <Cover manifest={manifest} className={dark ? styles.darkCover : styles.cover} />
      <h2>{title}</h2>
      <span className={styles.record}>{record ? record(runs) : describeBest(manifest, runs)}</span>
      <p>{tagline}</p>
    </a>
  );
}
