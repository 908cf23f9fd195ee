import type { ReactNode } from "react";
import { m } from "#messages";
import styles from "./stars.module.css";

/** A star's outline, as SVG path data in a square of side 24. */
export const STAR_PATH = "M12 1.5l3.2 6.7 7.3 1-5.3 5.1 1.3 7.2-6.5-3.5-6.5 3.5 1.3-7.2L1.5 9.2l7.3-1z";

/** So many of three stars, in the size of the text round them. With `animated` they appear one by one. */
export function Stars({ count, animated }: { count: number; animated?: boolean }): ReactNode {
  return (
    <span role="img" aria-label={m.stars({ count })} className={styles.stars} data-animated={animated}>
      {[1, 2, 3].map((star) => (
        <svg
          key={star}
          viewBox="0 0 24 24"
          data-earned={star <= count}
          style={{ animationDelay: `${0.25 * star}s` }}
        >
          <path d={STAR_PATH} />
        </svg>
      ))}
    </span>
  );
}
