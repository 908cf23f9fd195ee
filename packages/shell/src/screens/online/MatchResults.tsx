import { headToHead, type Run } from "@carom/scoring";
import { loadRuns } from "@carom/storage";
import { ButtonLink, type Stat, StatList, useAsync } from "@carom/ui";
import { type ReactNode, useCallback } from "react";
import { m } from "#messages";
import type { Manifest } from "../../manifest.ts";
import { hrefOf } from "../../routes.ts";
import { describeOutcome, type Outcome } from "../../runtime/online/result-text.ts";
import { ResultSummary } from "../ResultSummary.tsx";
import styles from "./room.module.css";

/** A longer headline, such as one with a name in it, is set in smaller type. */
const MAX_LARGE_HEADLINE = 10;

/** A match in the player's history, with all their runs of that game. */
export interface StoredMatch {
  run: Run;
  runs: readonly Run[];
}

/** Finds a match in the player's history. */
export function useStoredMatch(manifest: Manifest, id: string | undefined): StoredMatch | undefined {
  const load = useCallback(async () => {
    const runs = id === undefined ? [] : await loadRuns(manifest);
    const run = runs.find((each) => each.id === id);
    return run && { run, runs };
  }, [manifest, id]);
  return useAsync(load).value;
}

/** The record against the one rival of a match. */
function headToHeadText({ run: { match }, runs }: StoredMatch, names: readonly string[]): string | undefined {
  if (match?.playerIds.length !== 2) return undefined;
  const rival = 1 - match.seat;
  const { wins, losses, draws } = headToHead(runs, match.playerIds[rival]);
  const record = { name: names[rival], wins, losses, draws };
  return draws > 0 ? m.result_record_with_draws(record) : m.result_record(record);
}

interface MatchResultsProps {
  outcome: Outcome;
  setupName: string;
  figures?: Stat[];
  stored: StoredMatch | undefined;
}

/** The top of the sheet after a match: who won and why, the game's figures, and the head-to-head record. */
export function MatchResults({ outcome, setupName, figures = [], stored }: MatchResultsProps): ReactNode {
  const { reason, ...summary } = describeOutcome(outcome, setupName);
  const record = stored && headToHeadText(stored, outcome.names);
  return (
    <>
      <div className={styles.verdict} data-long={summary.headline.length > MAX_LARGE_HEADLINE}>
        <ResultSummary summary={{ ...summary, figures: [] }} />
        {reason && <strong>{reason}</strong>}
        {record && <p>{record}</p>}
      </div>
      {figures.length > 0 && <StatList figures={figures} />}
    </>
  );
}

/** Opens a match's replay. From a room it opens another tab, since leaving the page would give up the seat. */
export function WatchLink({ run, inNewTab }: { run: Run; inNewTab?: boolean }): ReactNode {
  const href = hrefOf({ name: "replay", game: run.game, source: "run", data: run.id });
  return (
    <ButtonLink
      plain
      href={href}
      target={inNewTab ? "_blank" : undefined}
      title={inNewTab ? m.result_watch_hint() : undefined}
    >
      {m.watch()}
    </ButtonLink>
  );
}
