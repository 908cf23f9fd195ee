import { Counter } from "@carom/ui";
import type { ReactNode } from "react";
import { m } from "#messages";
import styles from "./puzzle.module.css";

/** The shell itself says that a `practice` run is unranked. */
export function Score({
  hud: { score, ranked },
  practice,
}: {
  hud: { score: number; ranked: boolean };
  practice?: boolean;
}): ReactNode {
  return (
    <>
      <Counter value={score} />
      {!ranked && !practice && <p className={styles.unranked}>{m.play_unranked()}</p>}
    </>
  );
}
