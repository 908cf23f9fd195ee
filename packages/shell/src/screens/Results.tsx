import { type Run, sortKeyOf } from "@carom/scoring";
import { type Challenge, type RunResult, today } from "@carom/storage";
import { Button, ButtonLink, ErrorText, Hint, lazyComponent, Sparkline } from "@carom/ui";
import type { ReactNode } from "react";
import { m } from "#messages";
import type { Summary } from "../game.ts";
import type { Manifest } from "../manifest.ts";
import { reloadToUpdate } from "../reload.ts";
import { hrefOf } from "../routes.ts";
import { describeScore } from "../scores/score-text.ts";
import { DailyResult } from "./daily/DailyResult.tsx";
import { ResultSummary } from "./ResultSummary.tsx";
import { rankText, STORAGE_ERRORS } from "./result-text.ts";
import styles from "./results.module.css";
import { Sheet } from "./Sheet.tsx";
import { ShareResult } from "./share/ShareResult.tsx";

const TREND_RUNS = 20;

const LeaderboardStatus = lazyComponent(
  async () => (await import("./leaderboard/SendRun.tsx")).LeaderboardStatus,
);

export interface ResultsProps {
  summary: Summary;
  /** Absent until the run has been stored. */
  result: RunResult | undefined;
  manifest: Manifest;
  challenge: Challenge | undefined;
  practice: boolean;
  /** Plays again, after any changes to the setup. */
  onAgain: (changes?: object) => void;
  onMenu: () => void;
}

/** Why a run has no rank. For a challenge, also how it compares with the score to beat. */
function unrankedText(
  manifest: Manifest,
  run: Run,
  challenge: Challenge | undefined,
  practice: boolean,
): string {
  if (practice && run.day) return m.result_daily_repeat();
  if (challenge?.score === undefined || run.incomplete) return m.result_unranked();
  const target = { ...run, score: challenge.score };
  const lead = sortKeyOf(run) - sortKeyOf(target);
  const score = describeScore(manifest, target).text;
  if (lead === 0) return m.challenge_matched({ score });
  return lead > 0 ? m.challenge_beaten({ score }) : m.challenge_missed({ score });
}

/** The sheet after a run: its summary, its rank among the player's own, and its place on the leaderboard. */
export function Results({
  summary,
  result,
  manifest,
  challenge,
  practice,
  onAgain,
  onMenu,
}: ResultsProps): ReactNode {
  const standing = result?.standing;
  // A narrower loss ranks higher, but is nothing to call a best.
  const isBestALoss = (standing?.best.winner ?? 0) !== 0;
  const isPastDaily = result?.run.day !== undefined && result.run.day < today();
  // A level that was not solved has no rank to speak of.
  const isFailedGoal = result?.run.incomplete === true && Boolean(summary.award);
  const { next, replayLabel } = summary;
  const replayHref =
    result && hrefOf({ name: "replay", game: manifest.id, source: "run", data: result.run.id });
  const actions = (
    <>
      {next && (
        <div className={styles.next}>
          {"href" in next ? (
            <ButtonLink autoFocus href={next.href}>
              {next.label}
            </ButtonLink>
          ) : (
            <Button primary autoFocus onClick={() => onAgain(next.changes)}>
              {next.label}
            </Button>
          )}
        </div>
      )}
      <Button primary={!next} autoFocus={!next} onClick={() => onAgain()}>
        {isPastDaily ? m.daily_play_today() : m.play_again()}
      </Button>
      {replayHref && (
        <ButtonLink plain href={replayHref}>
          {m.watch()}
        </ButtonLink>
      )}
      {!isPastDaily && <Button onClick={onMenu}>{m.menu()}</Button>}
    </>
  );
  return (
    <Sheet label={m.results()} actions={actions}>
      <ResultSummary summary={summary} badge={standing?.newBest && !isBestALoss ? m.new_best() : undefined} />
      {result?.run.day && <DailyResult manifest={manifest} run={result.run} day={result.run.day} />}
      {standing && !result.run.day && (
        <div className={styles.standing}>
          <p>
            {!isBestALoss && (
              <span>{m.best_score({ score: describeScore(manifest, standing.best).text })}</span>
            )}
            <span>{rankText(standing)}</span>
          </p>
          {standing.history.length > 2 && (
            <Sparkline label={m.recent_runs()} values={standing.history.slice(-TREND_RUNS).map(sortKeyOf)} />
          )}
        </div>
      )}
      {result && !standing && !isFailedGoal && (
        <Hint>{unrankedText(manifest, result.run, challenge, practice)}</Hint>
      )}
      <ErrorText>{result?.storageError && STORAGE_ERRORS[result.storageError]()}</ErrorText>
      {result?.storageError === "outdated" && (
        <Button onClick={() => void reloadToUpdate()}>{m.reload_to_update()}</Button>
      )}
      {result && standing && <LeaderboardStatus run={result.run} />}
      {replayHref && replayLabel && (
        <ButtonLink plain href={replayHref}>
          {replayLabel}
        </ButtonLink>
      )}
      {result && !result.run.incomplete && <ShareResult {...{ manifest, summary }} run={result.run} />}
      {summary.details}
    </Sheet>
  );
}
