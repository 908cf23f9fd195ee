/** A shape is named by its picture: rows of "#" and ".", with "/" between them. */
export interface Shape {
  name: string;
  rows: number;
  cols: number;
  /** From the top left corner of its box. */
  cells: readonly Cell[];
}

export interface Cell {
  row: number;
  col: number;
}

// The order of the names decides what a seed deals.
const STANDARD = `
  # ## #/# #./.# .#/#. ### #/#/# #../.#./..# ..#/.#./#.. ##/#. ##/.# .#/## #./## #### #/#/#/# ##/##
  ###/#.. ##/.#/.# ..#/### #./#./## ###/..# .#/.#/## #../### ##/#./#. ###/.#. .#/##/.# .#./###
  #./##/#. ##./.## .#/##/#. .##/##. #./##/.# ##### #/#/#/#/# ###/.#./.#. ..#/###/..# .#./.#./###
  #../###/#.. ###/#.# ##/.#/## #.#/### ##/#./## ###/#../#.. ###/..#/..# ..#/..#/### #../#../###
  .#./###/.#.
`;
const CLASSIC_EXTRA = "###/###/### .#./#.#/.#. #.#/.../#.#";

/** The cells of a picture that bear a mark, row by row. */
export function cellsIn(lines: readonly string[], wanted = "#"): Cell[] {
  return lines.flatMap((line, row) =>
    line.split("").flatMap((mark, col) => (mark === wanted ? [{ row, col }] : [])),
  );
}

export function shapeOf(name: string): Shape {
  const lines = name.split("/");
  return { name, rows: lines.length, cols: lines[0].length, cells: cellsIn(lines) };
}

export const CLASSIC_SHAPES: readonly Shape[] = `${STANDARD} ${CLASSIC_EXTRA}`
  .trim()
  .split(/\s+/)
  .map(shapeOf);
