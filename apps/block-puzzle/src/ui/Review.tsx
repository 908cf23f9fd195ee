import { dayOf } from "@carom/engine";
import { Button, formatTally, Hint, ShareLink, Sparkline } from "@carom/shell";
import { type ReactNode, useMemo } from "react";
import { type Board, cellsOf, footprint, isFilled, outcomeOf } from "../rules/board.ts";
import type { Puzzle, Setup } from "../rules/index.ts";
import { modeOf } from "../rules/modes.ts";
import { pack, piecesIn } from "../rules/packing.ts";
import type { Cell } from "../rules/shapes.ts";
import { BLOCK, CLEARING, HINT } from "../view/paint.ts";
import { linkTo } from "./Footer.tsx";
import styles from "./puzzle.module.css";

interface Step {
  board: Board;
  piece: Cell[];
  cleared: Cell[];
}

/** A way to place the whole of the last tray, if one is found. */
function rescueOf({ dealt: { board, tray } }: Puzzle): Step[] | undefined {
  const moves = pack(board, tray);
  if (moves.length < piecesIn(tray)) return undefined;
  let now = board;
  return moves.flatMap((move) => {
    const shape = tray[move.slot];
    if (!shape) return [];
    const [before, outcome] = [now, outcomeOf(now, shape, move)];
    now = outcome.board;
    return [{ board: before, piece: footprint(shape, move), cleared: outcome.clears.flat() }];
  });
}

function Diagram({ step: { board, piece, cleared }, number }: { step: Step; number: number }): ReactNode {
  const path = (cells: Cell[]): string =>
    cells.map(({ row, col }) => `M${col + 0.06} ${row + 0.06}h.88v.88h-.88z`).join("");
  const label = `Move ${number}: cover ${piece.map(({ row, col }) => `row ${row + 1} column ${col + 1}`).join(", ")}`;
  return (
    <svg viewBox={`0 0 ${board.length} ${board.length}`} role="img" aria-label={label}>
      <path d={path(cellsOf(board.length))} fill="#e9dcb9" />
      <path d={path(cellsOf(board.length).filter((cell) => isFilled(board, cell)))} fill={BLOCK} />
      <path d={path(cleared)} fill={CLEARING} />
      <path d={path(piece)} fill={HINT} />
    </svg>
  );
}

export function Review({
  puzzle,
  setup,
  takeBack,
  practice,
}: {
  puzzle: Puzzle;
  setup: Setup;
  takeBack: () => void;
  practice?: boolean;
}): ReactNode {
  const rescue = useMemo(() => rescueOf(puzzle), [puzzle]);
  const { score, cleared, bestCombo, rankedOn, course, placed } = puzzle;
  const day = dayOf(setup);
  const helped = !practice && modeOf(setup).board !== undefined && rankedOn === undefined;
  const caveat = practice ? ", unranked" : helped ? ", with help" : "";
  const result = `Carom blocks ${day}: ${formatTally(score, "point")}, ${formatTally(cleared, "clear")}, best combo ×${bestCombo}${caveat}`;
  return (
    <>
      {helped && <Hint>A hint or an undo was used.</Hint>}
      {rescue && (
        <div>
          <Hint>The last tray could have been placed: each piece is green, and what it clears red.</Hint>
          <ol className={styles.rescue}>
            {rescue.map((step, k) => (
              <li key={k}>
                <Diagram step={step} number={k + 1} />
              </li>
            ))}
          </ol>
        </div>
      )}
      {setup.mode === "relaxed" && placed > 0 && <Button onClick={takeBack}>Take back the last move</Button>}
      {score > 0 && (
        <div>
          <Hint>Your score, move by move</Hint>
          <Sparkline label="The score's course" values={[0, ...course]} />
        </div>
      )}
      {day ? (
        <ShareLink label="Result" href={result} />
      ) : (
        rescue && <ShareLink label="Link to the last tray" href={linkTo(puzzle.dealt)} />
      )}
    </>
  );
}
