import { Button, ButtonRow, Figures, formatCount } from "@carom/shell";
import { Plus, Shuffle } from "lucide-react";
import type { ReactNode } from "react";
import { MAX_BALLS } from "../rules/box.ts";
import type { Command } from "../rules/index.ts";
import { HEAT } from "../view/colours.ts";
import styles from "./panel.module.css";

export interface Readings {
  balls: number;
  /** In millions. */
  energy: number;
  topSpeed: number;
}

const HANDFUL = 10;

export function Title({ hud }: { hud: Readings }): ReactNode {
  return <output className={styles.title}>{hud.balls} balls</output>;
}

export function Tools({ hud, send }: { hud: Readings; send: (command: Command) => boolean }): ReactNode {
  const full = hud.balls >= MAX_BALLS;
  return (
    <>
      <div className={styles.readings}>
        <Figures
          figures={[
            { value: `${hud.energy.toFixed(1)} M`, label: "energy" },
            { value: formatCount(hud.topSpeed), label: "top speed" },
          ]}
        />
        <p className={styles.legend}>
          slow
          {HEAT.map((colour) => (
            <i key={colour} style={{ background: colour }} />
          ))}
          fast
        </p>
      </div>
      <ButtonRow>
        <Button primary disabled={full} onClick={() => send({ type: "add", count: HANDFUL })}>
          <Plus size={18} /> {full ? "Box is full" : "Add balls"}
        </Button>
        <Button onClick={() => send({ type: "reshuffle" })}>
          <Shuffle size={18} /> Reshuffle
        </Button>
      </ButtonRow>
    </>
  );
}
