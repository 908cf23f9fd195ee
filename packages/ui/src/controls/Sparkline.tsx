import type { ReactNode } from "react";
import styles from "./controls.module.css";

const MAX_POINTS = 160;

/** Values as a line that ends in a dot. Very many values are averaged in equal groups. */
export function Sparkline({ values, label }: { values: readonly number[]; label: string }): ReactNode {
  const groupSize = Math.ceil(values.length / MAX_POINTS);
  const shown = Array.from({ length: Math.ceil(values.length / groupSize) }, (_, k) => {
    const group = values.slice(k * groupSize, (k + 1) * groupSize);
    return group.reduce((sum, value) => sum + value, 0) / group.length;
  });
  if (!(shown.length > 1)) return null;
  const [low, high] = [Math.min(...shown), Math.max(...shown)];
  const points = shown.map((value, k) => [
    6 + (308 * k) / (shown.length - 1),
    high > low ? 46 - (40 * (value - low)) / (high - low) : 26,
  ]);
  const [cx, cy] = points[points.length - 1];
  return (
    <svg className={styles.sparkline} viewBox="0 0 320 52" role="img" aria-label={label}>
      <polyline points={points.join(" ")} />
      <circle cx={cx} cy={cy} r={5.5} />
    </svg>
  );
}
