import { formatTally } from "@carom/shell";
import type { ReactNode } from "react";
import type { SceneId } from "../rules/layout.ts";
import styles from "./panel.module.css";
import { sceneTitleOf } from "./scene-text.ts";

export function Title({ hud }: { hud: { name: string; base: SceneId; balls: number } }): ReactNode {
  return (
    <div className={styles.title}>
      <h1>{sceneTitleOf(hud)}</h1>
      <p>{formatTally(hud.balls, "ball")}</p>
    </div>
  );
}
