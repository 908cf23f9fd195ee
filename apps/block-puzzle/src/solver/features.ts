// The features by which the solver evaluates a board. Each is a count, which weights.json multiplies.
import { BOX_SIZE, fittingColumnsOf, type Grid } from "../rules/grid.ts";
import { STANDARD_SHAPES } from "../rules/shapes.ts";

/**
 * What each index counts. The first `QUICK_FEATURE_COUNT` are cheap, and guide the search. All of them rank the
 * final candidates.
 */
export const FEATURES = [
  "filled cells",
  "filled cells on the board's edge",
  "edges between filled and empty within a box",
  "such edges on a box's border",
  "empty cells squeezed from two opposite sides",
  "empty cells in a corner",
  "empty cells in a dead end",
  "holes of one cell",
  "empty cells in no run of three, by direction",
  "chequered squares of four",
  "empty squares of four",
  "boxes with 1 or 2 filled",
  "boxes with 3 or 4 filled",
  "boxes with 5 or 6 filled",
  "boxes with 7 or 8 filled",
  "shapes that fit nowhere",
  "shapes that fit in one place",
  "sum over shapes of 1 / (1 + places)",
  "sum over shapes of log(1 + places)",
  "room for a bar of five, by direction",
  "lines that lack one or two cells",
  "lines that lack three or four",
  "empty lines",
] as const;
export const QUICK_FEATURE_COUNT = 15;

/** The number of set bits in each index. */
const POPCOUNT = new Uint8Array(1 << 14);
for (let bits = 1; bits < POPCOUNT.length; bits++) POPCOUNT[bits] = POPCOUNT[bits >> 1] + (bits & 1);
/** A bit mask of the last column of each box. */
const BOX_ENDS = 0b100_100_100_100;
const AWKWARD_SHAPES = STANDARD_SHAPES.filter(
  ({ cells, rows, cols }) => cells.length >= 4 || rows * cols === 9,
);

/** Counts the quick features into `counts`. It handles a whole row at a time, with shifts and masks. */
export function countQuickFeatures(board: Grid, counts: Float64Array): void {
  const size = board.length;
  const popcount = POPCOUNT;
  const full = (1 << size) - 1;
  const inner = full >> 1;
  const sides = 1 | (1 << (size - 1));
  let [
    filled,
    outerCells,
    innerEdges,
    borderEdges,
    squeezed,
    corners,
    deadEnds,
    holes,
    notInRun,
    chequers,
    squares,
  ] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
  // Masks of the empty cells in a sliding window of five rows, of which `farDown` is the last.
  let [farUp, up, here, down] = [0, 0, full ^ board[0], full ^ board[1]];
  for (let row = 0; row < size; row++) {
    const farDown = row + 2 < size ? full ^ board[row + 2] : 0;
    const left = here << 1;
    const right = here >> 1;
    const edgesRight = (here ^ right) & inner;
    filled += size - popcount[here];
    outerCells += popcount[~here & (row === 0 || row === size - 1 ? full : sides)];
    innerEdges += popcount[edgesRight & ~BOX_ENDS];
    borderEdges += popcount[edgesRight & BOX_ENDS];
    if (row < size - 1) {
      const edgesBelow = here ^ down;
      if (row % BOX_SIZE === BOX_SIZE - 1) borderEdges += popcount[edgesBelow];
      else innerEdges += popcount[edgesBelow];
      chequers += popcount[edgesRight & edgesBelow & (edgesBelow >> 1)];
      squares += popcount[here & right & down & (down >> 1)];
    }
    const blockedLeftAndRight = here & ~(left | right);
    const blockedUpAndDown = here & ~(up | down);
    const blockedLeftOrRight = here & ~(left & right);
    const blockedUpOrDown = here & ~(up & down);
    squeezed += popcount[blockedLeftAndRight | blockedUpAndDown];
    corners += popcount[blockedLeftOrRight & blockedUpOrDown];
    deadEnds += popcount[(blockedLeftAndRight & blockedUpOrDown) | (blockedUpAndDown & blockedLeftOrRight)];
    holes += popcount[blockedLeftAndRight & blockedUpAndDown];
    notInRun += popcount[here & ~((left & (right | (here << 2))) | (right & (here >> 2)))];
    notInRun += popcount[here & ~((up & (down | farUp)) | (down & farDown))];
    farUp = up;
    up = here;
    here = down;
    down = farDown;
  }
  counts[0] = filled;
  counts[1] = outerCells;
  counts[2] = innerEdges;
  counts[3] = borderEdges;
  counts[4] = squeezed;
  counts[5] = corners;
  counts[6] = deadEnds;
  counts[7] = holes;
  counts[8] = notInRun;
  counts[9] = chequers;
  counts[10] = squares;
  counts[11] = counts[12] = counts[13] = counts[14] = 0;
  for (let top = 0; top < size; top += BOX_SIZE) {
    for (let left = 0; left < size; left += BOX_SIZE) {
      const box =
        ((board[top] >> left) & 7) |
        (((board[top + 1] >> left) & 7) << 3) |
        (((board[top + 2] >> left) & 7) << 6);
      if (box !== 0) counts[11 + (Math.min(7, popcount[box] - 1) >> 1)]++;
    }
  }
}

/** Counts the quick features, the room that is left for each awkward shape, and the nearly full lines. */
export function countAllFeatures(board: Grid, counts: Float64Array): void {
  countQuickFeatures(board, counts);
  counts.fill(0, QUICK_FEATURE_COUNT);
  for (const shape of AWKWARD_SHAPES) {
    let places = 0;
    for (let row = 0; row + shape.rows <= board.length; row++)
      places += POPCOUNT[fittingColumnsOf(board, shape, row)];
    if (places < 2) counts[15 + places]++;
    counts[17] += 1 / (1 + places);
    counts[18] += Math.log(1 + places);
    if (shape.rows === 5 || shape.cols === 5) counts[19] += 1 / (1 + places);
  }
  for (let line = 0; line < board.length; line++) {
    let column = 0;
    for (let row = 0; row < board.length; row++) column += (board[row] >> line) & 1;
    countLine(column, board.length, counts);
    countLine(POPCOUNT[board[line]], board.length, counts);
  }
}

function countLine(filled: number, size: number, counts: Float64Array): void {
  if (filled === 0) counts[22]++;
  else if (size - filled <= 4) counts[size - filled <= 2 ? 20 : 21]++;
}
