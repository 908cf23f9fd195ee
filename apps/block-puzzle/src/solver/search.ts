import { type Board, drop, emptyBoard, openings } from "../rules/board.ts";
import { type Move, pack, piecesIn, type Tray } from "../rules/packing.ts";
import { countQuickly, countThoroughly, FEATURES } from "./features.ts";

/** Each weighs the features into the logarithm of a board's risk, with a constant last. */
export interface Weights {
  quick: readonly number[];
  thorough: readonly number[];
}

/** How many boards are followed up for each set of placed pieces, and how many are judged at the end. */
export interface Breadth {
  beam: number;
  finalists: number;
}

interface Line {
  board: Board;
  moves: Move[];
  risk: number;
}

const counts = new Float64Array(FEATURES.length);
/** Boards that this search has met, by hash. One order of the same placements is enough. */
const met = new Int32Array(1 << 15);

function weigh(weights: readonly number[]): number {
  let sum = weights[weights.length - 1];
  for (let k = 0; k < weights.length - 1; k++) sum += weights[k] * counts[k];
  return sum;
}

/** The logarithm of the chance that a game is soon lost from a board. */
export function riskOf(board: Board, { thorough }: Weights): number {
  countThoroughly(board, counts);
  return weigh(thorough);
}

function isNew(board: Board, used: number): boolean {
  let hash = used;
  for (let row = 0; row < board.length; row++)
    hash = Math.imul((hash << 13) ^ (hash >>> 15) ^ board[row], 0x9e3779b1);
  if (met[hash >>> 17] === hash) return false;
  met[hash >>> 17] = hash;
  return true;
}

/** Adds to `best`, which is sorted and at most `width` long, the safest ways to place one more piece. */
function extend(
  line: Line,
  tray: Tray,
  slot: number,
  used: number,
  best: Line[],
  width: number,
  weights: Weights,
): void {
  const shape = tray[slot];
  if (!shape) return;
  const after = emptyBoard(line.board.length);
  for (let row = 0; row + shape.rows <= after.length; row++) {
    for (let open = openings(line.board, shape, row); open !== 0; open &= open - 1) {
      const col = 31 - Math.clz32(open & -open);
      drop(line.board, shape, row, col, after);
      if (!isNew(after, used)) continue;
      countQuickly(after, counts);
      const risk = weigh(weights.quick);
      if (best.length === width && risk >= best[width - 1].risk) continue;
      let at = Math.min(best.length, width - 1);
      for (; at > 0 && best[at - 1].risk > risk; at--) best[at] = best[at - 1];
      best[at] = { board: after.slice(), moves: [...line.moves, { slot, row, col }], risk };
    }
  }
}

/** A beam search over the sets of placed pieces. If it can't place them all, a complete search takes over. */
export function search(board: Board, tray: Tray, weights: Weights, { beam, finalists }: Breadth): Move[] {
  const all = tray.reduce((used, shape, slot) => (shape ? used | (1 << slot) : used), 0);
  const lines: Line[][] = [[{ board, moves: [], risk: 0 }]];
  let longest = lines[0];
  met.fill(0);
  for (let used = 1; used <= all; used++) {
    if ((used & all) !== used) continue;
    const best: Line[] = (lines[used] = []);
    for (let slot = 0; slot < tray.length; slot++) {
      if (!(used & (1 << slot))) continue;
      for (const line of lines[used ^ (1 << slot)])
        extend(line, tray, slot, used, best, used === all ? finalists : beam, weights);
    }
    if (best.length > 0 && best[0].moves.length >= longest[0].moves.length) longest = best;
  }

  for (const line of longest) line.risk = riskOf(line.board, weights);
  const { moves } = longest.reduce((safest, line) => (line.risk < safest.risk ? line : safest));
  const packed = moves.length < piecesIn(tray) ? pack(board, tray) : [];
  return packed.length > moves.length ? packed : moves;
}
