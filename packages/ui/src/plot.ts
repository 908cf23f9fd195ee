// uPlot in the arcade's look. It is an entry of its own, so that only pages with a plot download it.
import UPlot from "uplot";
import "uplot/dist/uPlot.min.css";

export type { UPlot };

const GRID = { stroke: "#8884", width: 1 };

/** An axis in the text colour of `host`. */
export const axisIn = (host: HTMLElement): UPlot.Axis => ({
  stroke: () => getComputedStyle(host).color,
  font: '600 11px "Bricolage Grotesque Variable", sans-serif',
  ticks: { show: false },
  grid: GRID,
  gap: 2,
});

/** Mounts a plot that stays as wide as its host, until `signal` is aborted. */
export function mountPlot(
  host: HTMLElement,
  options: Omit<UPlot.Options, "width">,
  signal: AbortSignal,
): UPlot {
  const plain = { legend: { show: false }, cursor: { show: false } };
  const plot = new UPlot({ ...plain, ...options, width: host.clientWidth }, undefined, host);
  const observer = new ResizeObserver(() =>
    plot.setSize({ width: host.clientWidth, height: options.height }),
  );
  observer.observe(host);
  signal.addEventListener("abort", () => {
    observer.disconnect();
    plot.destroy();
  });
  return plot;
}
