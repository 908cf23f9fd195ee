import type { ReactNode } from "react";
import { m } from "#messages";
import { BIN_COUNT, type SpeedHistogram } from "../rules/measurements.ts";
import { formatCompact } from "./format-compact.ts";
import styles from "./plots.module.css";

const [WIDTH, HEIGHT] = [312, 84];
const BAR_WIDTH = WIDTH / BIN_COUNT;

export function Histogram({
  histogram: { binWidth, measured, predicted },
}: {
  histogram: SpeedHistogram;
}): ReactNode {
  // The curve sets the scale, so that it stays steady, unless a bar is much taller.
  const maxShare = Math.max(1.25 * Math.max(...predicted), ...measured, 0.05);
  const yOf = (share: number): number => HEIGHT * (1 - Math.min(1, share / maxShare));
  const curve = predicted.map((share, bin) => `${(bin + 0.5) * BAR_WIDTH},${yOf(share)}`);
  return (
    <figure className={styles.plot}>
      <figcaption>{m.plot_speeds()}</figcaption>
      <svg
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        preserveAspectRatio="none"
        role="img"
        aria-label={m.plot_speeds_label()}
      >
        {measured.map((share, bin) => (
          <rect
            key={bin}
            x={bin * BAR_WIDTH + 1}
            y={yOf(share)}
            width={BAR_WIDTH - 2}
            height={HEIGHT - yOf(share)}
            rx={2}
          />
        ))}
        <polyline points={`0,${HEIGHT} ${curve.join(" ")}`} />
      </svg>
      <p>
        {[0, 0.5, 1].map((share) => (
          <span key={share}>{formatCompact(share * BIN_COUNT * binWidth)}</span>
        ))}
      </p>
    </figure>
  );
}
