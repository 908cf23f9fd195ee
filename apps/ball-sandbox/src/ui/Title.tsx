import { formatTally } from "@carom/shell";
import type { ReactNode } from "react";
import styles from "./panel.module.css";

export function Title({ hud }: { hud: { name: string; balls: number } }): ReactNode {
  return (
    <div className={styles.title}>
      <h1>{hud.name}</h1>
      <p>{formatTally(hud.balls, "ball")}</p>
    </div>
  );
}
