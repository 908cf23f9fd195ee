import { Stars } from "@carom/ui";
import type { ReactNode } from "react";
import { m } from "#messages";
import type { Level } from "../rules/levels.ts";
import styles from "../ui/puzzle.module.css";

/** The most pieces for three stars, and for two. */
export function StarLimits({ level }: { level: Level }): ReactNode {
  return (
    <p className={styles.starLimits}>
      {level.stars.map((most, k) => (
        <span key={most}>
          <Stars count={3 - k} /> {m.level_within({ count: most })}
        </span>
      ))}
    </p>
  );
}
