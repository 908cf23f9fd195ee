export const COLUMNS = 7;
export const ROWS = 6;
const LINE_LENGTH = 4;
const DIRECTIONS = [
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
];

/** For each column, the seats whose discs are in it, from the bottom up. */
export type Grid = number[][];

/** Row 0 is the bottom one. */
export interface Cell {
  column: number;
  row: number;
}

export const copyGrid = (grid: Grid): Grid => grid.map((discs) => [...discs]);

/** The columns that have room for a disc. */
export const openColumnsOf = (grid: Grid): number[] =>
  grid.flatMap((discs, column) => (discs.length < ROWS ? [column] : []));

/** The cells of a winning line through a column's top disc, if there is one. */
export function findLine(grid: Grid, column: number): Cell[] | undefined {
  const row = grid[column].length - 1;
  const seat = grid[column][row];
  for (const [across, up] of DIRECTIONS) {
    const line = [{ column, row }];
    for (const sign of [-1, 1]) {
      for (let k = sign; grid[column + k * across]?.[row + k * up] === seat; k += sign)
        line.push({ column: column + k * across, row: row + k * up });
    }
    if (line.length >= LINE_LENGTH) return line;
  }
  return undefined;
}
