/** A shape is named by its picture: rows of "#" and ".", with "/" between them. */
export interface Shape {
  name: string;
  rows: number;
  cols: number;
  /** Relative to the top left corner of its bounding box. */
  cells: readonly Cell[];
  /** Its rows as bits, as in a board. */
  lines: readonly number[];
}

export interface Cell {
  row: number;
  col: number;
}

// The order of the names decides what a seed deals.
const STANDARD_NAMES = `
  # ## #/# #./.# .#/#. ### #/#/# #../.#./..# ..#/.#./#.. ##/#. ##/.# .#/## #./## #### #/#/#/# ##/##
  ###/#.. ##/.#/.# ..#/### #./#./## ###/..# .#/.#/## #../### ##/#./#. ###/.#. .#/##/.# .#./###
  #./##/#. ##./.## .#/##/#. .##/##. #./##/.# ##### #/#/#/#/# ###/.#./.#. ..#/###/..# .#./.#./###
  #../###/#.. ###/#.# ##/.#/## #.#/### ##/#./## ###/#../#.. ###/..#/..# ..#/..#/### #../#../###
  .#./###/.#.
`;
const CLASSIC_EXTRA_NAMES = "###/###/### .#./#.#/.#. #.#/.../#.#";

/** The cells of a picture that hold the character `wanted`, row by row. */
export function findMarkedCells(lines: readonly string[], wanted = "#"): Cell[] {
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
    cells: findMarkedCells(picture),
    lines: picture.map(bitsOf),
  };
}

const parseShapes = (names: string): Shape[] => names.trim().split(/\s+/).map(shapeOf);

export const STANDARD_SHAPES: readonly Shape[] = parseShapes(STANDARD_NAMES);
export const CLASSIC_SHAPES: readonly Shape[] = [...STANDARD_SHAPES, ...parseShapes(CLASSIC_EXTRA_NAMES)];
