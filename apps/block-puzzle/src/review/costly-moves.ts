// Finds the moves of a game that raised the solver's estimate of losing the most.
import { outcomeOf } from "../rules/grid.ts";
import { type Position, parsePosition } from "../rules/position-text.ts";
import { countPieces, type Move } from "../rules/tray-fits.ts";
import { assess } from "../solver/assess.ts";

/** A move of a game, with the position before it. */
export interface PlayedMove {
  position: Position;
  move: Move;
}

export interface CostlyMove {
  /** Among the moves that were given. */
  index: number;
  better: Move;
  /** Whether the whole tray could be placed before the move, and not after it. */
  isFatal: boolean;
}

const COUNT = 3;
/** A move that is not fatal counts only if it makes a loss at least this many times as likely. */
const MIN_RISK_RATIO = 1.25;

/**
 * Up to three moves, in the order of play. A move is judged by what could be known then: the board and the rest of the
 * tray, but not the next deal. It takes one search for each move, since one move's outcome is the next one's start.
 */
export function findCostlyMoves(played: readonly PlayedMove[]): CostlyMove[] {
  const positions = played.map(({ position }) => parsePosition(position));
  const before = positions.map(({ board, tray }) => assess(board, tray));
  const costs = played.flatMap(({ move }, index) => {
    const { board, tray } = positions[index];
    const [shape, rest] = [tray[move.slot], tray.with(move.slot, null)];
    const [better] = before[index].moves;
    if (!shape || !better) return [];
    const after =
      (countPieces(rest) > 0 && before.at(index + 1)) || assess(outcomeOf(board, shape, move).board, rest);
    const isSame =
      tray[better.slot]?.name === shape.name && better.row === move.row && better.col === move.col;
    const cost = after.lossChance - before[index].lossChance;
    const isFatal = after.lossChance === 1 && cost > 0;
    const isRisky = after.lossChance >= MIN_RISK_RATIO * before[index].lossChance;
    return !isSame && (isFatal || isRisky) ? [{ index, better, isFatal, cost }] : [];
  });
  return costs
    .toSorted((a, b) => Number(b.isFatal) - Number(a.isFatal) || b.cost - a.cost)
    .slice(0, COUNT)
    .toSorted((a, b) => a.index - b.index)
    .map(({ index, better, isFatal }) => ({ index, better, isFatal }));
}
