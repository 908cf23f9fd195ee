import type { Disc } from "@carom/physics";
import { Button, Figures, NumberField } from "@carom/shell";
import type { ReactNode } from "react";
import type { Lab } from "../lab/lab.ts";
import { MAX_TYPED_SPEED } from "../rules/commands.ts";
import { MASSES } from "../rules/layout.ts";
import { formatBrief } from "./brief.ts";
import styles from "./pages.module.css";

const SPEEDS = [-MAX_TYPED_SPEED, MAX_TYPED_SPEED] as const;
const FIELDS = [
  { field: "mass", label: "Mass", range: MASSES },
  { field: "vx", label: "Speed right", range: SPEEDS },
  { field: "vy", label: "Speed down", range: SPEEDS },
] as const;

/** The selected ball. Going into a field pauses the scene, so that the numbers hold still. */
export function Inspector({ lab, ball }: { lab: Lab; ball: Disc }): ReactNode {
  const speed = Math.hypot(ball.vx, ball.vy);
  return (
    <>
      <fieldset aria-label="Selected ball" className={styles.fields} onFocus={() => lab.stage.pause()}>
        {FIELDS.map(({ field, label, range: [min, max] }) => (
          <NumberField
            key={field}
            {...{ label, min, max }}
            patient
            value={Number(ball[field].toFixed(field === "mass" ? 3 : 1))}
            onChange={(value) => lab.edit({ [field]: value })}
          />
        ))}
      </fieldset>
      <div className={styles.beside}>
        <Figures
          figures={[
            { value: formatBrief(speed), label: "cm/s" },
            { value: formatBrief((ball.mass * speed * speed) / 2), label: "energy" },
            { value: formatBrief(ball.radius), label: "radius" },
          ]}
        />
        <Button onClick={() => lab.choose({ selected: undefined })}>Done</Button>
      </div>
    </>
  );
}
