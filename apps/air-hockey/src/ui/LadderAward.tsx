import { Stars } from "@carom/ui";
import type { ReactNode } from "react";
import { m } from "#messages";
import { starLeadsOf, starsForLead } from "../ladder.ts";
import type { Setup } from "../rules/index.ts";
import { Face } from "./Face.tsx";
import styles from "./results.module.css";

/** The stars that a match has earned, and what the next one takes. */
export function LadderAward({ setup: { level, firstTo }, lead }: { setup: Setup; lead: number }): ReactNode {
  const stars = starsForLead(lead, firstTo);
  const needed = starLeadsOf(firstTo).at(stars);
  return (
    <p className={styles.award}>
      <Face level={level} />
      <Stars count={stars} animated />
      {needed && <small>{stars === 0 ? m.ladder_first_star() : m.ladder_next_star({ lead: needed })}</small>}
    </p>
  );
}
