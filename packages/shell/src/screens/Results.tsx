import { meritOf, type Run, type Standing } from "@carom/scoring";
import type { StorageFault } from "@carom/scoring/store";
import type { ReactNode } from "react";
import { Entering } from "../boards/Entering.tsx";
import { Button, ButtonLink } from "../controls/Button.tsx";
import { Figures } from "../controls/Figures.tsx";
import { Sparkline } from "../controls/Sparkline.tsx";
import { formatCount } from "../format.ts";
import type { Summary } from "../game.ts";
import type { Manifest } from "../manifest.ts";
import { replayAddress } from "../replay/replay.ts";
import type { Challenge } from "../run/challenge.ts";
import type { Outcome } from "../run/outcome.ts";
import { scoreText } from "../score-words.ts";
import styles from "./results.module.css";
import { Fault, Hint, LastRow, Sheet } from "./sheets.tsx";

const FAULTS: Record<StorageFault, string> = {
  full: "This run isn't saved: the browser's storage is full. It counts until you close the page.",
  unavailable: "This run isn't saved: the browser blocks storage. It counts until you close the page.",
  outdated: "A newer Carom is open in another tab. Reload to update, and this run joins your scores.",
};

const TREND_RUNS = 20;

interface ResultsProps {
  summary: Summary;
  /** Absent until the run has been stored. */
  outcome: Outcome | undefined;
  manifest: Manifest;
  challenge: Challenge | undefined;
  onAgain: () => void;
  onMenu: () => void;
}

/** How a run ended: a caption, a headline in large type, and figures. */
export function Verdict({ summary, badge }: { summary: Summary; badge?: string }): ReactNode {
  return (
    <>
      <div>
        <p className={styles.caption}>
          {summary.caption}
          {badge && <strong>{badge}</strong>}
        </p>
        <h1 className={styles.headline}>{summary.headline}</h1>
      </div>
      {summary.figures.length > 0 && <Figures figures={summary.figures} />}
    </>
  );
}

const rankOf = ({ rank, history: { length } }: Standing): string =>
  length === 1 ? "Your first run" : `Rank ${formatCount(rank)} of your ${formatCount(length)}`;

function challengeText(
  manifest: Manifest,
  run: Run,
  { score, board }: Pick<Challenge, "score" | "board">,
): string {
  if (score === undefined) return "";
  const lead = meritOf(run) - meritOf({ ...run, score });
  return `You ${lead > 0 ? "beat" : lead < 0 ? "fell short of" : "matched"} ${scoreText(manifest, score, board)}.`;
}

export function Results({ summary, outcome, manifest, challenge, onAgain, onMenu }: ResultsProps): ReactNode {
  const standing = outcome?.standing;
  return (
    <Sheet label="Results">
      <Verdict summary={summary} badge={standing?.newBest ? "New best" : undefined} />
      {standing && (
        <div className={styles.standing}>
          <p>
            <span>Best: {scoreText(manifest, standing.best.score, standing.best.board)}</span>
            <span>{rankOf(standing)}</span>
          </p>
          {standing.history.length > 2 && (
            <Sparkline label="Your last runs" values={standing.history.slice(-TREND_RUNS).map(meritOf)} />
          )}
        </div>
      )}
      {outcome && !standing && (
        <Hint>Unranked. {challenge && challengeText(manifest, outcome.run, challenge)}</Hint>
      )}
      <Fault>{outcome?.fault && FAULTS[outcome.fault]}</Fault>
      {outcome && standing && <Entering run={outcome.run} history={standing.history} />}
      {summary.details}
      <LastRow>
        <Button primary autoFocus onClick={onAgain}>
          Play again
        </Button>
        {outcome && (
          <ButtonLink plain href={replayAddress(manifest.id, "run", outcome.run.id)}>
            Watch
          </ButtonLink>
        )}
        <Button onClick={onMenu}>Menu</Button>
      </LastRow>
    </Sheet>
  );
}
