import { formatNumber } from "@carom/ui";
import type { ReactNode } from "react";
import styles from "./run-analysis.module.css";

export function BarChart({
  title,
  bars,
}: {
  title: string;
  bars: { label: string; value: number; digits?: number; isFaint?: boolean }[];
}): ReactNode {
  const max = Math.max(...bars.map(({ value }) => value)) || 1;
  return (
    <table className={styles.bars}>
      <caption>{title}</caption>
      <tbody>
        {bars.map(({ label, value, digits = 0, isFaint }) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            <td>
              <i data-faint={isFaint} style={{ width: `${(70 * value) / max}%` }} />{" "}
              {formatNumber(value, digits)}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
