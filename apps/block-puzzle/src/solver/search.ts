// The search on 12 × 12, which judges a board by a few counted features.
import { emptyGrid, fittingColumnsOf, type Grid, placeAndClear } from "../rules/grid.ts";
import { type Move, type Tray } from "../rules/tray-fits.ts";
import { countAllFeatures, countQuickFeatures, FEATURES } from "./features.ts";

/** Two linear models of the logarithm of a board's risk: a weight for each feature, and then a constant. */
export interface Weights {
  quick: readonly number[];
  thorough: readonly number[];
}

/** How many boards are kept for each set of placed pieces, and how many get the full evaluation at the end. */
export interface SearchWidth {
  beam: number;
  finalists: number;
}

export const LARGE_GRID_SEARCH_WIDTH: SearchWidth = { beam: 40, finalists: 100 };

interface Candidate {
  board: Grid;
  moves: Move[];
  risk: number;
}

const counts = new Float64Array(FEATURES.length);
/** A hash table of the boards already seen, so that different orders of the same placements are searched once. */
const visited = new Int32Array(1 << 15);

function weightedSumOf(weights: readonly number[]): number {
  let sum = weights[weights.length - 1];
  for (let k = 0; k < weights.length - 1; k++) sum += weights[k] * counts[k];
  return sum;
}

/** The logarithm of the chance that a game is soon lost from a board. */
export function riskOf(board: Grid, { thorough }: Weights): number {
  countAllFeatures(board, counts);
  return weightedSumOf(thorough);
}

/** Returns false if the board had already been visited. */
function markVisited(board: Grid, usedSlots: number): boolean {
  let hash = usedSlots;
  for (let row = 0; row < board.length; row++)
    hash = Math.imul((hash << 13) ^ (hash >>> 15) ^ board[row], 0x9e3779b1);
  if (visited[hash >>> 17] === hash) return false;
  visited[hash >>> 17] = hash;
  return true;
}

/** Adds to `best`, which is sorted and at most `width` long, the safest ways to place one more piece. */
function extend(
  candidate: Candidate,
  tray: Tray,
  slot: number,
  usedSlots: number,
  best: Candidate[],
  width: number,
  weights: Weights,
): void {
  const shape = tray[slot];
  if (!shape) return;
  const after = emptyGrid(candidate.board.length);
  for (let row = 0; row + shape.rows <= after.length; row++) {
    for (let open = fittingColumnsOf(candidate.board, shape, row); open !== 0; open &= open - 1) {
      const col = 31 - Math.clz32(open & -open);
      placeAndClear(candidate.board, shape, row, col, after);
      if (!markVisited(after, usedSlots)) continue;
      countQuickFeatures(after, counts);
      const risk = weightedSumOf(weights.quick);
      if (best.length === width && risk >= best[width - 1].risk) continue;
      let at = Math.min(best.length, width - 1);
      for (; at > 0 && best[at - 1].risk > risk; at--) best[at] = best[at - 1];
      best[at] = { board: after.slice(), moves: [...candidate.moves, { slot, row, col }], risk };
    }
  }
}

/** A beam search over the sets of placed pieces. */
export function search(
  board: Grid,
  tray: Tray,
  weights: Weights,
  { beam, finalists }: SearchWidth,
): { moves: Move[]; risk: number } {
  const allSlots = tray.reduce((usedSlots, shape, slot) => (shape ? usedSlots | (1 << slot) : usedSlots), 0);
  const beams: Candidate[][] = [[{ board, moves: [], risk: 0 }]];
  let deepest = beams[0];
  visited.fill(0);
  for (let usedSlots = 1; usedSlots <= allSlots; usedSlots++) {
    if ((usedSlots & allSlots) !== usedSlots) continue;
    const best: Candidate[] = (beams[usedSlots] = []);
    for (let slot = 0; slot < tray.length; slot++) {
      if (!(usedSlots & (1 << slot))) continue;
      for (const candidate of beams[usedSlots ^ (1 << slot)])
        extend(candidate, tray, slot, usedSlots, best, usedSlots === allSlots ? finalists : beam, weights);
    }
    if (best.length > 0 && best[0].moves.length >= deepest[0].moves.length) deepest = best;
  }

  for (const candidate of deepest) candidate.risk = riskOf(candidate.board, weights);
  return deepest.reduce((safest, candidate) => (candidate.risk < safest.risk ? candidate : safest));
}
