import type { Point } from "@carom/physics";
import { exportHistory } from "@carom/shell";
import { Button, formatNumber, Hint, Icon, StatList } from "@carom/ui";
import { Download } from "lucide";
import type { ReactNode } from "react";
import { m } from "#messages";
import { findAdvice } from "../analysis/advice.ts";
import { analyse, DIRECTIONS, type Habits, type WasTurned } from "../analysis/aim-statistics.ts";
import { isSkill } from "../rules/boards.ts";
import { FITTS_SEQUENCES, RING_TARGETS } from "../rules/drills.ts";
import { mean } from "../rules/fitts-throughput.ts";
import { type DrillState, rules, type Setup } from "../rules/index.ts";
import { throughputsOf } from "../rules/scoring.ts";
import { namedDrillOf } from "../saved-drills.ts";
import { BarChart } from "./BarChart.tsx";
import { RankOfScore, SaveDrillButton } from "./RunExtras.tsx";
import styles from "./run-analysis.module.css";
import { SensitivityResult } from "./SensitivityResult.tsx";
import { TrackingLesson } from "./TrackingLesson.tsx";
import { describeAdvice } from "./text/advice.ts";
import { DIRECTION_LABELS, explainScore, sequenceLabelOf } from "./text/analysis.ts";

function ShotMap({ offsets }: { offsets: readonly Point[] }): ReactNode {
  const extent = 0.1 + offsets.reduce((max, { x, y }) => Math.max(max, Math.abs(x), Math.abs(y)), 1.1);
  return (
    <svg
      viewBox={`${-extent} ${-extent} ${2 * extent} ${2 * extent}`}
      role="img"
      aria-label={m.chart_shots_description()}
    >
      {[1, 2 / 3, 1 / 3].map((radius) => (
        <circle key={radius} r={radius} className={styles.ring} />
      ))}
      {offsets.map(({ x, y }, k) => (
        <circle key={k} cx={x} cy={y} r={extent / 30} />
      ))}
    </svg>
  );
}

function HabitCharts({
  habits: { offsets, sweeps, overshoots, undershoots, speeds },
}: {
  habits: Habits;
}): ReactNode {
  const directions = DIRECTIONS.filter((direction) => speeds[direction].length > 0);
  return (
    <div className={styles.habits}>
      <figure className={styles.shotMap}>
        <ShotMap offsets={offsets} />
        <figcaption>{m.chart_shots()}</figcaption>
      </figure>
      {sweeps > 0 && (
        <BarChart
          title={m.chart_sweeps()}
          bars={[
            { label: m.chart_accurate(), value: sweeps - overshoots - undershoots },
            { label: m.chart_overshot(), value: overshoots },
            { label: m.chart_undershot(), value: undershoots },
          ]}
        />
      )}
      {directions.length > 0 && (
        <BarChart
          title={m.chart_speed()}
          bars={directions.map((direction) => ({
            label: DIRECTION_LABELS[direction](),
            value: mean(speeds[direction]),
            digits: 1,
          }))}
        />
      )}
    </div>
  );
}

export interface RunAnalysisProps {
  drill: DrillState;
  setup: Setup;
  wasTurned: WasTurned;
}

export function RunAnalysis({ drill, setup, wasTurned }: RunAnalysisProps): ReactNode {
  if (setup.mode === "sensitivity") return <SensitivityResult drill={drill} cmPerTurn={setup.cmPerTurn} />;
  const named = namedDrillOf(setup);
  const advice = findAdvice(drill, wasTurned);
  const scoreNote = explainScore(drill);
  const habits = analyse(drill.shots, wasTurned);
  const sequences = drill.plan.scoring === "throughput" ? throughputsOf(drill.shots) : [];
  return (
    <>
      {isSkill(setup.mode) && drill.fired > 0 && <RankOfScore skill={setup.mode} score={drill.score} />}
      {named && <SaveDrillButton drill={named} />}
      {scoreNote && <Hint>{scoreNote}</Hint>}
      {advice && <p className={styles.advice}>{describeAdvice(advice)}</p>}
      <TrackingLesson drill={drill} />
      {sequences.length > 0 && (
        <div>
          <Hint>{m.fitts_rings({ shots: RING_TARGETS })}</Hint>
          <StatList
            figures={sequences.map((bits, k) => ({
              value: formatNumber(bits, 2),
              label: sequenceLabelOf(FITTS_SEQUENCES[k]),
            }))}
          />
        </div>
      )}
      {habits.offsets.length > 0 && <HabitCharts habits={habits} />}
      <Button onClick={() => void exportHistory(rules.id)}>
        <Icon icon={Download} size={18} /> {m.export_history()}
      </Button>
    </>
  );
}
