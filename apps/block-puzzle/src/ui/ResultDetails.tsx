import { dayOf } from "@carom/engine";
import { Button, Hint, ShareLink, Sparkline } from "@carom/ui";
import { type ReactNode, useMemo } from "react";
import { m } from "#messages";
import { positionLinkOf } from "../position-link.ts";
import { type Grid, outcomeOf } from "../rules/grid.ts";
import type { Puzzle, Setup } from "../rules/index.ts";
import { modeConfigOf } from "../rules/modes.ts";
import type { Cell, Shape } from "../rules/shapes.ts";
import { countPieces, searchTray } from "../rules/tray-fits.ts";
import { HINT_COLOUR } from "../view/paint.ts";
import { MoveDiagram } from "./MoveDiagram.tsx";
import styles from "./puzzle.module.css";

interface SolutionStep {
  board: Grid;
  shape: Shape;
  corner: Cell;
}

/** A way to place the whole of the last tray, if one is found. */
function solveLastTray({ dealt: { board, tray } }: Puzzle): SolutionStep[] | undefined {
  const moves = searchTray(board, tray);
  if (moves.length < countPieces(tray)) return undefined;
  let current = board;
  return moves.flatMap((move) => {
    const shape = tray[move.slot];
    if (!shape) return [];
    const before = current;
    current = outcomeOf(before, shape, move).board;
    return [{ board: before, shape, corner: move }];
  });
}

export interface ResultDetailsProps {
  puzzle: Puzzle;
  setup: Setup;
  takeBack: () => void;
  practice?: boolean;
}

export function ResultDetails({ puzzle, setup, takeBack, practice }: ResultDetailsProps): ReactNode {
  const solution = useMemo(() => solveLastTray(puzzle), [puzzle]);
  const { score, rankedOn, course, placed } = puzzle;
  const wasAssisted = !practice && modeConfigOf(setup).boardId !== undefined && rankedOn === undefined;
  return (
    <>
      {wasAssisted && <Hint>{m.result_assisted()}</Hint>}
      {solution && (
        <div>
          <Hint>{m.result_solution()}</Hint>
          <ol className={styles.solution}>
            {solution.map((step, k) => (
              <li key={k}>
                <MoveDiagram
                  {...step}
                  colour={HINT_COLOUR}
                  describe={(cells) => m.result_solution_move({ number: k + 1, cells })}
                />
              </li>
            ))}
          </ol>
        </div>
      )}
      {setup.mode === "relaxed" && placed > 0 && <Button onClick={takeBack}>{m.result_take_back()}</Button>}
      {score > 0 && (
        <div>
          <Hint>{m.result_chart()}</Hint>
          <Sparkline label={m.result_chart_label()} values={[0, ...course]} />
        </div>
      )}
      {solution && !dayOf(setup) && (
        <ShareLink label={m.result_tray_link()} href={positionLinkOf(puzzle.dealt)} />
      )}
    </>
  );
}
