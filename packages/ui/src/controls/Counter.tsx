import { easeOut, lerp } from "@carom/canvas-renderer";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { m } from "#messages";
import { formatCount } from "../format.ts";
import styles from "./controls.module.css";

const COUNT_UP_MS = 350;

/** A score in large type, which counts up to each higher value. */
export function Counter({
  value,
  format = formatCount,
  instant,
}: {
  value: number;
  format?: (value: number) => string;
  /** Shows each value at once, for a score that rises all the time. */
  instant?: boolean;
}): ReactNode {
  const [shown, setShown] = useState(value);
  const reached = useRef(value);

  useEffect(() => {
    if (instant) return undefined;
    const from = Math.min(reached.current, value);
    let start: number | undefined;
    let request = requestAnimationFrame(function count(now: number): void {
      const progress = Math.min(1, (now - (start ??= now)) / COUNT_UP_MS);
      reached.current = Math.min(value, Math.ceil(lerp(from, value, easeOut(progress))));
      setShown(reached.current);
      if (reached.current < value) request = requestAnimationFrame(count);
    });
    return () => cancelAnimationFrame(request);
  }, [value, instant]);

  return (
    <output className={styles.counter} aria-label={m.score()} aria-live="off">
      {format(instant ? value : shown)}
    </output>
  );
}
