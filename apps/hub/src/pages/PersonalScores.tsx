import { bestRunOf, type Run, sortKeyOf } from "@carom/scoring";
import { describeScore, hrefOf, type Manifest } from "@carom/shell";
import { ButtonLink, formatCount, Hint, Sparkline, StatList } from "@carom/ui";
import type { ReactNode } from "react";
import { m } from "#messages";
import type { RunHistory } from "../run-history.ts";
import { RunList } from "./RunList.tsx";

/** In a ranked match the player has the first seat. */
const isLoss = ({ winner = 0 }: Run): boolean => winner !== 0;

/** The player's runs on one board, or on one series of dailies: their best, their trend and the list. */
export function PersonalScores({
  manifest,
  mode,
  runs,
  replayIds,
}: RunHistory & { manifest: Manifest; mode: string | undefined }): ReactNode {
  const latest = runs.at(-1);
  const { id: game, title } = manifest;
  const playLink = (
    <p>
      <ButtonLink href={hrefOf(mode === undefined ? { name: "game", game } : { name: "mode", game, mode })}>
        {m.scores_play({ title })}
      </ButtonLink>
    </p>
  );
  if (!latest) {
    return (
      <>
        <Hint>{m.scores_no_runs()}</Hint>
        {playLink}
      </>
    );
  }
  // Runs under older rules are listed, but left out of the best and the trend.
  const comparable = runs.filter(({ version }) => version === latest.version);
  // Each day of a daily is a board of its own, so the runs are put on one board to be compared.
  const best = bestRunOf(
    latest,
    comparable.filter((run) => !isLoss(run)).map((run) => ({ ...run, board: latest.board })),
  );
  const scoreOf = (run: Run): string => describeScore(manifest, run).text;
  const isRanked = latest.board !== undefined;
  return (
    <>
      {isRanked && (
        <StatList
          figures={[
            ...(best ? [{ value: scoreOf(best), label: m.scores_best() }] : []),
            { value: scoreOf(latest), label: m.scores_latest() },
            { value: formatCount(runs.length), label: m.scores_run_count({ count: runs.length }) },
          ]}
        />
      )}
      {isRanked && <Sparkline label={m.scores_trend()} values={comparable.map(sortKeyOf)} />}
      {playLink}
      <RunList key={latest.id} runs={runs} replayIds={replayIds} />
    </>
  );
}
