import UPlot from "uplot";
import { m } from "#messages";
import "uplot/dist/uPlot.min.css";
import { formatCompact } from "./format-compact.ts";

const HEIGHT = 92;
const GRID = { stroke: "#8884", width: 1 };

/** Mounts a time-series chart as wide as its host, and returns a function that sets its data. */
export function mountChart(
  host: HTMLElement,
  colours: readonly string[],
  signal: AbortSignal,
): (times: number[], lines: number[][]) => void {
  const axis: UPlot.Axis = {
    stroke: () => getComputedStyle(host).color,
    font: '600 11px "Bricolage Grotesque Variable", sans-serif',
    ticks: { show: false },
    gap: 2,
  };
  const plot = new UPlot(
    {
      width: host.clientWidth,
      height: HEIGHT,
      padding: [6, 10, 0, 0],
      legend: { show: false },
      cursor: { show: false },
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
        { ...axis, size: 44, space: 22, grid: GRID, values: (_, values) => values.map(formatCompact) },
      ],
      series: [{}, ...colours.map((stroke) => ({ stroke, width: 2, points: { show: false } }))],
    },
    undefined,
    host,
  );
  const observer = new ResizeObserver(() => plot.setSize({ width: host.clientWidth, height: HEIGHT }));
  observer.observe(host);
  signal.addEventListener("abort", () => {
    observer.disconnect();
    plot.destroy();
  });
  return (times, lines) => plot.setData([times, ...lines]);
}
