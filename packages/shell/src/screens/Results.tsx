import { meritOf, type Run, type Standing } from "@carom/scoring";
import type { StorageFault } from "@carom/scoring/store";
import type { ReactNode } from "react";
import { Entering } from "../boards/Entering.tsx";
import { Button, ButtonLink } from "../controls/Button.tsx";
import { Sparkline } from "../controls/Sparkline.tsx";
import { formatCount } from "../format.ts";
import type { Summary } from "../game.ts";
import type { Manifest } from "../manifest.ts";
import { reloadToUpdate } from "../reload.ts";
import { replayAddress } from "../replay/replay.ts";
import type { Challenge } from "../run/challenge.ts";
import type { Outcome } from "../run/outcome.ts";
import { describeScore } from "../score-words.ts";
import styles from "./results.module.css";
import { Fault, Hint, Sheet } from "./sheets.tsx";
import { Verdict } from "./Verdict.tsx";

const FAULTS: Record<StorageFault, string> = {
  full: "This run isn't saved: the browser's storage is full. It counts until you close the page.",
  unavailable: "This run isn't saved: the browser blocks storage. It counts until you close the page.",
  outdated: "A newer Carom is open in another tab. Reload to update, and this run joins your scores.",
};

const TREND_RUNS = 20;

export interface ResultsProps {
  summary: Summary;
  /** Absent until the run has been stored. */
  outcome: Outcome | undefined;
  manifest: Manifest;
  challenge: Challenge | undefined;
  practice: boolean;
  onAgain: () => void;
  onMenu: () => void;
}

const rankOf = ({ rank, history: { length } }: Standing): string =>
  length === 1 ? "Your first run" : `Rank ${formatCount(rank)} of your ${formatCount(length)}`;

/** Why a run has no rank. Of a challenge, how it fared against the score to beat. */
function unrankedText(
  manifest: Manifest,
  run: Run,
  challenge: Challenge | undefined,
  practice: boolean,
): string {
  if (practice && run.day) return "Unranked: only your first try at a daily counts.";
  if (challenge?.score === undefined || run.incomplete) return "Unranked.";
  const theirs = { ...run, score: challenge.score };
  const lead = meritOf(run) - meritOf(theirs);
  return `Unranked. You ${lead > 0 ? "beat" : lead < 0 ? "fell short of" : "matched"} ${describeScore(manifest, theirs).text}.`;
}

export function Results({
  summary,
  outcome,
  manifest,
  challenge,
  practice,
  onAgain,
  onMenu,
}: ResultsProps): ReactNode {
  const standing = outcome?.standing;
  const actions = (
    <>
      <Button primary autoFocus onClick={onAgain}>
        Play again
      </Button>
      {outcome && (
        <ButtonLink plain href={replayAddress(manifest.id, "run", outcome.run.id)}>
          Watch
        </ButtonLink>
      )}
      <Button onClick={onMenu}>Menu</Button>
    </>
  );
  return (
    <Sheet label="Results" actions={actions}>
      <Verdict summary={summary} badge={standing?.newBest ? "New best" : undefined} />
      {standing && (
        <div className={styles.standing}>
          <p>
            <span>Best: {describeScore(manifest, standing.best).text}</span>
            <span>{rankOf(standing)}</span>
          </p>
          {standing.history.length > 2 && (
            <Sparkline label="Your last runs" values={standing.history.slice(-TREND_RUNS).map(meritOf)} />
          )}
        </div>
      )}
      {outcome && !standing && <Hint>{unrankedText(manifest, outcome.run, challenge, practice)}</Hint>}
      <Fault>{outcome?.fault && FAULTS[outcome.fault]}</Fault>
      {outcome?.fault === "outdated" && (
        <Button onClick={() => void reloadToUpdate()}>Reload to update</Button>
      )}
      {outcome && standing && <Entering run={outcome.run} />}
      {summary.details}
    </Sheet>
  );
}
