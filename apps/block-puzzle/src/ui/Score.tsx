import { Counter } from "@carom/shell";
import type { ReactNode } from "react";
import styles from "./puzzle.module.css";

export function Score({ hud: { score, ranked } }: { hud: { score: number; ranked: boolean } }): ReactNode {
  return (
    <>
      <Counter value={score} />
      {!ranked && <p className={styles.unranked}>Unranked</p>}
    </>
  );
}
