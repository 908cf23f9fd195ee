import { formatCount, Hint, type Stat, StatList, useAttachedElement } from "@carom/ui";
import { axisIn, mountPlot } from "@carom/ui/plot";
import { type ReactNode, useCallback, useMemo } from "react";
import { m } from "#messages";
import { median } from "../analysis/statistics.ts";
import { type TrackingLesson as Lesson, trackingLessonOf } from "../analysis/tracking-lesson.ts";
import type { DrillState } from "../rules/index.ts";
import styles from "./run-analysis.module.css";

const ADVICE: Record<NonNullable<Lesson["advice"]>, () => string> = {
  behind: m.advice_behind,
  ahead: m.advice_ahead,
  slowRecovery: m.advice_slow_recovery,
  unsteady: m.advice_unsteady,
  notFiring: m.advice_not_firing,
};

/** The chart is cut off at this many times the median error, so that one lost moment doesn't flatten the rest. */
const MAX_SHOWN_MEDIANS = 5;

function mountErrorChart(host: HTMLElement, { timesMs, errors }: Lesson, signal: AbortSignal): void {
  const axis = axisIn(host);
  const known = errors.filter((error) => error !== null);
  const top = Math.max(2, Math.ceil(Math.min(Math.max(...known), MAX_SHOWN_MEDIANS * median(known))));
  const noPoints = { points: { show: false } };
  mountPlot(
    host,
    {
      height: 120,
      padding: [8, 14, 0, 0],
      scales: {
        x: { time: false },
        y: { range: [0, top] },
      },
      axes: [
        {
          ...axis,
          size: 18,
          grid: { show: false },
          values: (_, times) => times.map((value) => m.unit_seconds({ value })),
        },
        { ...axis, size: 28, space: 16, incrs: [1, 2, 5, 10, 20, 50, 100, 1000] },
      ],
      series: [
        {},
        { ...noPoints, width: 0, fill: "#ff5c8f40" },
        { ...noPoints, width: 1.5, stroke: axis.stroke },
      ],
    },
    signal,
  ).setData([timesMs.map((ms) => ms / 1000), timesMs.map(() => 1), errors]);
}

function figuresOf({ lagMs, recoveryMs }: Lesson): Stat[] {
  const figureOf = (ms: number | undefined, label: string): Stat[] =>
    ms === undefined ? [] : [{ value: m.unit_ms({ value: formatCount(Math.abs(ms)) }), label }];
  return [
    ...figureOf(lagMs, (lagMs ?? 0) < 0 ? m.lesson_ahead() : m.lesson_behind()),
    ...figureOf(recoveryMs, m.lesson_recovery()),
  ];
}

function ErrorChart({ lesson }: { lesson: Lesson }): ReactNode {
  const host = useAttachedElement(
    useCallback((element, signal) => mountErrorChart(element, lesson, signal), [lesson]),
  );
  return (
    <figure className={styles.chart}>
      <figcaption>{m.lesson_chart()}</figcaption>
      <div ref={host} aria-hidden />
    </figure>
  );
}

/** After a tracking run: advice, the lag, the recovery from reversals, and a chart of the error. */
export function TrackingLesson({ drill }: { drill: DrillState }): ReactNode {
  const lesson = useMemo(() => trackingLessonOf(drill), [drill]);
  if (!lesson) return null;
  const figures = figuresOf(lesson);
  return (
    <>
      {lesson.advice && <p className={styles.advice}>{ADVICE[lesson.advice]()}</p>}
      {figures.length > 0 ? <StatList figures={figures} /> : <Hint>{m.lesson_not_following()}</Hint>}
      <ErrorChart lesson={lesson} />
    </>
  );
}
