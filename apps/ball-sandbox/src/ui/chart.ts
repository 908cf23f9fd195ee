import type { Point } from "@carom/canvas-renderer";
import { axisIn, mountPlot, type UPlot } from "@carom/ui/plot";
import { m } from "#messages";
import { formatCompact } from "./format-compact.ts";

const TIME_SERIES_HEIGHT = 92;

/** Mounts a time-series chart, and returns a function that sets its data. */
export function mountChart(
  host: HTMLElement,
  colours: readonly string[],
  signal: AbortSignal,
): (times: number[], lines: number[][]) => void {
  const axis = axisIn(host);
  const plot = mountPlot(
    host,
    {
      height: TIME_SERIES_HEIGHT,
      padding: [6, 10, 0, 0],
      scales: {
        x: { time: false, range: (_, from, to) => [from, Math.max(to, from + 5)] },
        // Zero is always in view, so that a constant looks like one and rounding errors don't fill the plot.
        y: { range: (_, low, high) => [Math.min(0, 1.15 * low), Math.max(1, 1.15 * high)] },
      },
      axes: [
        {
          ...axis,
          size: 18,
          grid: { show: false },
          values: (_, times) => times.map((seconds) => m.plot_seconds({ seconds })),
        },
        { ...axis, size: 44, space: 22, values: (_, values) => values.map(formatCompact) },
      ],
      series: [{}, ...colours.map((stroke) => ({ stroke, width: 2, points: { show: false } }))],
    },
    signal,
  );
  return (times, lines) => plot.setData([times, ...lines]);
}

/** Mounts a scatter plot that fills its host. Both axes start at zero. With a `slope`, a line is drawn through the origin. */
export function mountScatterPlot(
  host: HTMLElement,
  { points, slope, colour }: { points: readonly Point[]; slope?: number; colour: string },
  signal: AbortSignal,
): void {
  const sorted = points.toSorted((a, b) => a.x - b.x);
  const [xs, ys] = [[0, ...sorted.map(({ x }) => x)], sorted.map(({ y }) => y)];
  const rangeOf = (values: number[]): UPlot.Range.MinMax => [0, 1.1 * Math.max(...values) || 1];
  const axis: UPlot.Axis = {
    ...axisIn(host),
    values: (_, values) => values.map((value) => String(Number(value.toPrecision(6)))),
  };
  mountPlot(
    host,
    {
      height: host.clientHeight,
      padding: [8, 18, 0, 0],
      scales: { x: { time: false, range: rangeOf(xs) }, y: { range: rangeOf(ys) } },
      axes: [
        { ...axis, size: 20 },
        { ...axis, size: 48, space: 24 },
      ],
      series: [
        {},
        { stroke: colour, width: 1.5, dash: [6, 6], points: { show: false } },
        { stroke: colour, paths: () => null, points: { show: true, size: 11, fill: colour } },
      ],
    },
    signal,
  ).setData([xs, xs.map((x) => (slope === undefined ? null : slope * x)), [null, ...ys]]);
}
