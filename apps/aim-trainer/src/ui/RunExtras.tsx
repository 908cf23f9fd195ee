// What the results offer beyond the analysis: a skill's rank, and keeping a named drill that came in a link.
import { hrefOf } from "@carom/shell";
import { Button, ErrorText, formatCount } from "@carom/ui";
import { type ReactNode, useState } from "react";
import { m } from "#messages";
import { routeOf } from "../pages.ts";
import { RANK_NAMES } from "../progress/rank-names.ts";
import { rankOf } from "../progress/ranks.ts";
import type { Skill } from "../rules/boards.ts";
import { type NamedDrill, readDrill, saveDrill } from "../saved-drills.ts";
import styles from "./run-analysis.module.css";

export function RankOfScore({ skill, score }: { skill: Skill; score: number }): ReactNode {
  const { level, next } = rankOf(skill, score);
  return (
    <a className={styles.rank} href={hrefOf(routeOf("progress"))}>
      <strong>{level > 0 ? m.result_rank({ rank: RANK_NAMES[level]() }) : RANK_NAMES[0]()}</strong>
      {next !== undefined && (
        <span>{m.progress_next({ rank: RANK_NAMES[level + 1](), score: formatCount(next) })}</span>
      )}
    </a>
  );
}

/** It is not offered if a drill of that name is saved already. */
export function SaveDrillButton({ drill }: { drill: NamedDrill }): ReactNode {
  const [isOffered] = useState(() => readDrill(drill.name) === undefined);
  const [isSaved, setSaved] = useState<boolean>();
  if (!isOffered) return null;
  return (
    <>
      <Button aria-disabled={isSaved} onClick={() => setSaved(saveDrill(drill))}>
        {isSaved ? m.saved() : m.drill_save_played()}
      </Button>
      <ErrorText>{isSaved === false ? m.storage_refused() : undefined}</ErrorText>
    </>
  );
}
