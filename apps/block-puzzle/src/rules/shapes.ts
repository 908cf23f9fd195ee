/** A shape is named by its picture: rows of "#" and ".", with "/" between them. */
export interface Shape {
  name: string;
  rows: number;
  cols: number;
  /** From the top left corner of its box. */
  cells: readonly Cell[];
  /** Its rows as bits, as in a board. */
  lines: readonly number[];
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

/** A row of a picture as bits, with column 0 lowest. */
export function bitsOf(line: string): number {
  return line.split("").reduce((bits, mark, col) => (mark === "#" ? bits | (1 << col) : bits), 0);
}

export function shapeOf(name: string): Shape {
  const picture = name.split("/");
  return {
    name,
    rows: picture.length,
    cols: picture[0].length,
    cells: cellsIn(picture),
    lines: picture.map(bitsOf),
  };
}

const shapesIn = (names: string): Shape[] => names.trim().split(/\s+/).map(shapeOf);

export const STANDARD_SHAPES: readonly Shape[] = shapesIn(STANDARD);
export const CLASSIC_SHAPES: readonly Shape[] = [...STANDARD_SHAPES, ...shapesIn(CLASSIC_EXTRA)];
