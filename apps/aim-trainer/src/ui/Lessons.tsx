import type { Point } from "@carom/physics";
import { Button, exportHistory, Figures, Hint } from "@carom/shell";
import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { DIRECTIONS, type WasTurned } from "../analysis/habits.ts";
import { adviceOn, analyse, type Habits } from "../analysis/index.ts";
import { RING_TARGETS, SEQUENCES } from "../rules/drills.ts";
import { type Drill, rules } from "../rules/index.ts";
import { throughputsOf } from "../rules/score.ts";
import { mean } from "../rules/throughput.ts";
import { aboutEnding } from "../words.ts";
import styles from "./pages.module.css";

function ShotMap({ offsets }: { offsets: readonly Point[] }): ReactNode {
  const reach = 0.1 + offsets.reduce((most, { x, y }) => Math.max(most, Math.abs(x), Math.abs(y)), 1.1);
  return (
    <svg
      viewBox={`${-reach} ${-reach} ${2 * reach} ${2 * reach}`}
      role="img"
      aria-label="Where your shots fell on the target"
    >
      {[1, 2 / 3, 1 / 3].map((radius) => (
        <circle key={radius} r={radius} className={styles.ring} />
      ))}
      {offsets.map(({ x, y }, k) => (
        <circle key={k} cx={x} cy={y} r={reach / 30} />
      ))}
    </svg>
  );
}

function Bars({
  title,
  bars,
}: {
  title: string;
  bars: { label: string; value: number; digits?: number }[];
}): ReactNode {
  const most = Math.max(...bars.map(({ value }) => value)) || 1;
  return (
    <table className={styles.bars}>
      <caption>{title}</caption>
      <tbody>
        {bars.map(({ label, value, digits }) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            <td>
              <i style={{ width: `${(70 * value) / most}%` }} /> {value.toFixed(digits)}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Hand({
  habits: { offsets, sweeps, overshoots, undershoots, speeds },
}: {
  habits: Habits;
}): ReactNode {
  const ways = DIRECTIONS.filter((way) => speeds[way].length > 0);
  return (
    <div className={styles.hand}>
      <figure className={styles.map}>
        <ShotMap offsets={offsets} />
        <figcaption>Where shots fell</figcaption>
      </figure>
      {sweeps > 0 && (
        <Bars
          title="First sweeps"
          bars={[
            { label: "accurate", value: sweeps - overshoots - undershoots },
            { label: "overshot", value: overshoots },
            { label: "undershot", value: undershoots },
          ]}
        />
      )}
      {ways.length > 0 && (
        <Bars
          title="Speed, target widths/s"
          bars={ways.map((way) => ({ label: way, value: mean(speeds[way]), digits: 1 }))}
        />
      )}
    </div>
  );
}

export function Lessons({ drill, wasTurned }: { drill: Drill; wasTurned: WasTurned }): ReactNode {
  const advice = adviceOn(drill, wasTurned);
  const ending = aboutEnding(drill);
  const habits = analyse(drill.shots, wasTurned);
  const sequences = drill.plan.scoring === "throughput" ? throughputsOf(drill.shots) : [];
  const nameOf = ({ reach, size }: (typeof SEQUENCES)[number]): string =>
    `${size > 0.5 ? "big" : "small"}, ${reach > 1000 ? "far" : "near"}`;
  return (
    <>
      {ending && <Hint>{ending}</Hint>}
      {advice && <p className={styles.advice}>{advice}</p>}
      {sequences.length > 0 && (
        <div>
          <Hint>Bits a second, by ring of {RING_TARGETS} shots</Hint>
          <Figures
            figures={sequences.map((bits, k) => ({ value: bits.toFixed(2), label: nameOf(SEQUENCES[k]) }))}
          />
        </div>
      )}
      {habits.offsets.length > 0 && <Hand habits={habits} />}
      <Button onClick={() => void exportHistory(rules.id)}>
        <Download size={18} /> History as CSV
      </Button>
    </>
  );
}
