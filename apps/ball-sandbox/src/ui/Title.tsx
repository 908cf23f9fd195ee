import type { ReactNode } from "react";
import { m } from "#messages";
import type { SceneId } from "../rules/scene-data.ts";
import styles from "./panel.module.css";
import { sceneTitleOf } from "./scene-text.ts";

export function Title({ hud }: { hud: { name: string; base: SceneId; balls: number } }): ReactNode {
  return (
    <div className={styles.title}>
      <h1>{sceneTitleOf(hud)}</h1>
      <p>{m.ball_count({ count: hud.balls })}</p>
    </div>
  );
}
