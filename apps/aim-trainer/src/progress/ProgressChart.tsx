import { formatDate, useAttachedElement } from "@carom/ui";
import { axisIn, mountPlot, type UPlot } from "@carom/ui/plot";
import { type ReactNode, useCallback } from "react";
import { m } from "#messages";
import styles from "./progress.module.css";
import { DAY_MS, type SensitivityChange } from "./progress.ts";
import type { DailyMedian } from "./trend.ts";

interface ProgressChartProps {
  label: string;
  medians: readonly DailyMedian[];
  changes: readonly SensitivityChange[];
  formatScore: (score: number) => string;
}

const LINE_COLOUR = "#ff5c8f";
/** The chart spans at least this many days, so that a first day doesn't fill it. */
const MIN_DAYS = 6;

const dateOf = (day: number): string =>
  formatDate(new Date(day * DAY_MS).toISOString(), { month: "short", day: "numeric" });

/** Draws a dashed line at each change of sensitivity. */
function markChanges(plot: UPlot, changes: readonly SensitivityChange[], colour: string): void {
  const { ctx: context, bbox } = plot;
  context.save();
  context.beginPath();
  for (const { day } of changes) {
    const x = plot.valToPos(day, "x", true);
    context.moveTo(x, bbox.top);
    context.lineTo(x, bbox.top + bbox.height);
  }
  context.setLineDash([4 * devicePixelRatio, 3 * devicePixelRatio]);
  context.lineWidth = 1.5 * devicePixelRatio;
  context.strokeStyle = colour;
  context.stroke();
  context.restore();
}

function mountChart(
  host: HTMLElement,
  { medians, changes, formatScore }: Omit<ProgressChartProps, "label">,
  signal: AbortSignal,
): void {
  const axis = axisIn(host);
  mountPlot(
    host,
    {
      height: 130,
      padding: [8, 22, 0, 0],
      scales: {
        x: { time: false, range: (_, first, last) => [Math.min(first, last - MIN_DAYS), last] },
        y: { range: (_, low, high) => [Math.floor(0.9 * low), Math.ceil(1.1 * high) + 1] },
      },
      axes: [
        {
          ...axis,
          size: 22,
          gap: 6,
          space: 60,
          incrs: [1, 2, 3, 7, 14, 30, 91, 182, 365, 1461],
          grid: { show: false },
          values: (_, days) => days.map(dateOf),
        },
        {
          ...axis,
          size: 54,
          gap: 6,
          space: 26,
          incrs: [1, 10, 100, 1000, 10_000].flatMap((power) => [power, 2 * power, 5 * power]),
          values: (_, scores) => scores.map(formatScore),
        },
      ],
      series: [{}, { stroke: LINE_COLOUR, width: 2, points: { show: true, size: 7, fill: LINE_COLOUR } }],
      hooks: { drawAxes: [(plot) => markChanges(plot, changes, getComputedStyle(host).color)] },
    },
    signal,
  ).setData([medians.map(({ day }) => day), medians.map(({ score }) => score)]);
}

/** How many of the latest changes of sensitivity are named under the chart. */
const NAMED_CHANGES = 3;

/** Daily medians over dates. The changes of sensitivity between the first day and the last are marked. */
export function ProgressChart({ label, medians, changes, formatScore }: ProgressChartProps): ReactNode {
  const host = useAttachedElement(
    useCallback(
      (element, signal) => mountChart(element, { medians, changes, formatScore }, signal),
      [medians, changes, formatScore],
    ),
  );
  const values = medians.map(({ day, score }) => `${dateOf(day)}: ${formatScore(score)}`);
  const named = changes
    .slice(-NAMED_CHANGES)
    .map(({ day, cmPerTurn }) => m.progress_change({ date: dateOf(day), cm: Number(cmPerTurn.toFixed(1)) }));
  return (
    <figure className={styles.chart}>
      <div ref={host} role="img" aria-label={label} aria-description={values.join("; ")} />
      {named.length > 0 && <figcaption>{m.progress_changes({ changes: named.join(", ") })}</figcaption>}
    </figure>
  );
}
