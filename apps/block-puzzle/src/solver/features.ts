// What the solver sees in a board. Each measure is a count, and the weights say what it is worth.
import { BOX, type Board, openings } from "../rules/board.ts";
import { STANDARD_SHAPES } from "../rules/shapes.ts";

/** The first of them are quick to count, and guide the search. The rest judge its finalists. */
export const FEATURES = [
  "filled cells",
  "filled cells on the rim",
  "edges between filled and empty within a box",
  "such edges on a box's border",
  "empty cells squeezed from two opposite sides",
  "empty cells in a nook",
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
export const QUICK = 15;

const BITS = new Uint8Array(1 << 14);
for (let bits = 1; bits < BITS.length; bits++) BITS[bits] = BITS[bits >> 1] + (bits & 1);
/** The last column of each box. */
const BOX_ENDS = 0b100_100_100_100;
const AWKWARD = STANDARD_SHAPES.filter(({ cells, rows, cols }) => cells.length >= 4 || rows * cols === 9);

/** Counts the quick features into `counts`, a row at a time with its neighbours shifted onto it. */
export function countQuickly(board: Board, counts: Float64Array): void {
  const size = board.length;
  const bits = BITS;
  const full = (1 << size) - 1;
  const inner = full >> 1;
  const sides = 1 | (1 << (size - 1));
  let [filled, rim, within, border, squeezed, nooks, deadEnds, holes, runless, chequers, squares] = [
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
  ];
  // These hold the empty cells of five rows.
  let [farUp, up, here, down] = [0, 0, full ^ board[0], full ^ board[1]];
  for (let row = 0; row < size; row++) {
    const farDown = row + 2 < size ? full ^ board[row + 2] : 0;
    const left = here << 1;
    const right = here >> 1;
    const across = (here ^ right) & inner;
    filled += size - bits[here];
    rim += bits[~here & (row === 0 || row === size - 1 ? full : sides)];
    within += bits[across & ~BOX_ENDS];
    border += bits[across & BOX_ENDS];
    if (row < size - 1) {
      const below = here ^ down;
      if (row % BOX === BOX - 1) border += bits[below];
      else within += bits[below];
      chequers += bits[across & below & (below >> 1)];
      squares += bits[here & right & down & (down >> 1)];
    }
    const narrow = here & ~(left | right);
    const flat = here & ~(up | down);
    const aside = here & ~(left & right);
    const capped = here & ~(up & down);
    squeezed += bits[narrow | flat];
    nooks += bits[aside & capped];
    deadEnds += bits[(narrow & capped) | (flat & aside)];
    holes += bits[narrow & flat];
    runless += bits[here & ~((left & (right | (here << 2))) | (right & (here >> 2)))];
    runless += bits[here & ~((up & (down | farUp)) | (down & farDown))];
    farUp = up;
    up = here;
    here = down;
    down = farDown;
  }
  counts[0] = filled;
  counts[1] = rim;
  counts[2] = within;
  counts[3] = border;
  counts[4] = squeezed;
  counts[5] = nooks;
  counts[6] = deadEnds;
  counts[7] = holes;
  counts[8] = runless;
  counts[9] = chequers;
  counts[10] = squares;
  counts[11] = counts[12] = counts[13] = counts[14] = 0;
  for (let top = 0; top < size; top += BOX) {
    for (let left = 0; left < size; left += BOX) {
      const box =
        ((board[top] >> left) & 7) |
        (((board[top + 1] >> left) & 7) << 3) |
        (((board[top + 2] >> left) & 7) << 6);
      if (box !== 0) counts[11 + (Math.min(7, bits[box] - 1) >> 1)]++;
    }
  }
}

/** Counts all features: also how much room the board leaves for each awkward shape. */
export function countThoroughly(board: Board, counts: Float64Array): void {
  countQuickly(board, counts);
  counts.fill(0, QUICK);
  for (const shape of AWKWARD) {
    let places = 0;
    for (let row = 0; row + shape.rows <= board.length; row++) places += BITS[openings(board, shape, row)];
    if (places < 2) counts[15 + places]++;
    counts[17] += 1 / (1 + places);
    counts[18] += Math.log(1 + places);
    if (shape.rows === 5 || shape.cols === 5) counts[19] += 1 / (1 + places);
  }
  for (let line = 0; line < board.length; line++) {
    let column = 0;
    for (let row = 0; row < board.length; row++) column += (board[row] >> line) & 1;
    countLine(column, board.length, counts);
    countLine(BITS[board[line]], board.length, counts);
  }
}

function countLine(filled: number, size: number, counts: Float64Array): void {
  if (filled === 0) counts[22]++;
  else if (size - filled <= 4) counts[size - filled <= 2 ? 20 : 21]++;
}
