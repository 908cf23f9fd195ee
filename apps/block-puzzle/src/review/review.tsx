import { modeOf, type Recording } from "@carom/engine";
import { type ReplayMark, workerFunction } from "@carom/shell";
import { ButtonLink, Hint } from "@carom/ui";
import type { ReactNode } from "react";
import { m } from "#messages";
import { positionLinkOf } from "../position-link.ts";
import { parsePosition } from "../rules/position-text.ts";
import type { Move } from "../rules/tray-fits.ts";
import { MoveDiagram } from "../ui/MoveDiagram.tsx";
import styles from "../ui/puzzle.module.css";
import { CLEARING_COLOUR, HINT_COLOUR } from "../view/paint.ts";
import type { CostlyMove, findCostlyMoves, PlayedMove } from "./costly-moves.ts";
import { playedMovesOf } from "./played-moves.ts";

/** Only this many of a game's last moves are reviewed. */
const MAX_MOVES = 1000;
const MISTAKE_COLOUR = "#e08a00";

interface MoveComparisonProps {
  played: PlayedMove;
  costly: CostlyMove;
  isRelaxed: boolean;
}

function MoveComparison({ played, costly, isRelaxed }: MoveComparisonProps): ReactNode {
  const { board, tray } = parsePosition(played.position);
  function figureOf(caption: string, move: Move, colour: string): ReactNode {
    const shape = tray[move.slot];
    return (
      <figure>
        <figcaption>{caption}</figcaption>
        {shape && (
          <MoveDiagram
            {...{ board, shape, colour }}
            corner={move}
            describe={(cells) => `${caption}: ${cells}`}
          />
        )}
      </figure>
    );
  }
  return (
    <div className={styles.comparison}>
      {figureOf(m.review_played(), played.move, MISTAKE_COLOUR)}
      {figureOf(m.review_better(), costly.better, HINT_COLOUR)}
      <div>
        <Hint>{costly.isFatal ? m.review_fatal() : m.review_risky()}</Hint>
        <ButtonLink href={positionLinkOf({ board, tray }, isRelaxed)}>{m.review_retry()}</ButtonLink>
      </div>
    </div>
  );
}

/** Marks the moves that cost most. The solver works in a worker. */
export async function reviewGame(
  recording: Recording,
  { signal, timeOfInput }: { signal: AbortSignal; timeOfInput: (index: number) => number },
): Promise<{ title: string; marks: ReplayMark[] }> {
  const all = playedMovesOf(recording);
  const played = all.slice(-MAX_MOVES);
  const isRelaxed = modeOf(recording.setup) === "relaxed";
  const review = workerFunction<typeof findCostlyMoves>(
    () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
    signal,
  );
  const marks = (await review(played)).map((costly) => ({
    // Just before the move, so that the board shows the choice.
    ms: timeOfInput(played[costly.index].inputIndex) - 1,
    label: m.review_move({ number: all.length - played.length + costly.index + 1 }),
    colour: costly.isFatal ? CLEARING_COLOUR : MISTAKE_COLOUR,
    details: <MoveComparison played={played[costly.index]} {...{ costly, isRelaxed }} />,
  }));
  return { title: marks.length > 0 ? m.review_title() : m.review_none(), marks };
}
