import type { ReactNode } from "react";
import { BANDS, type Spread } from "../rules/measures.ts";
import { formatBrief } from "./brief.ts";
import styles from "./plots.module.css";

const [WIDTH, HEIGHT] = [312, 84];
const BAND = WIDTH / BANDS;

export function Histogram({ spread: { bandWidth, counted, predicted } }: { spread: Spread }): ReactNode {
  // The curve sets the scale, so that the picture holds still, unless the bars are far from it.
  const top = Math.max(1.25 * Math.max(...predicted), ...counted, 0.05);
  const yOf = (share: number): number => HEIGHT * (1 - Math.min(1, share / top));
  const curve = predicted.map((share, band) => `${(band + 0.5) * BAND},${yOf(share)}`);
  return (
    <figure className={styles.plot}>
      <figcaption>Speeds in cm/s, and Maxwell–Boltzmann</figcaption>
      <svg
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        preserveAspectRatio="none"
        role="img"
        aria-label="Histogram of speeds"
      >
        {counted.map((share, band) => (
          <rect
            key={band}
            x={band * BAND + 1}
            y={yOf(share)}
            width={BAND - 2}
            height={HEIGHT - yOf(share)}
            rx={2}
          />
        ))}
        <polyline points={`0,${HEIGHT} ${curve.join(" ")}`} />
      </svg>
      <p>
        {[0, 0.5, 1].map((share) => (
          <span key={share}>{formatBrief(share * BANDS * bandWidth)}</span>
        ))}
      </p>
    </figure>
  );
}
