import { Session } from "@carom/engine";
import { expect, test } from "vitest";
import { filledCellsOf } from "../rules/grid.ts";
import { type PuzzleEvent, positionOf, rules } from "../rules/index.ts";
import type { Shape } from "../rules/shapes.ts";
import { plan } from "../solver/index.ts";
import { celebrationsOf, strengthOf } from "./move-feedback.ts";
import { shapeAt } from "./paint-board.ts";

/** Puts a single cell in the top left corner of a board whose other rows are empty. */
function move(rows: string[]) {
  const events: PuzzleEvent[] = [];
  const board = [...rows, ...Array<string>(9 - rows.length).fill(".........")];
  const session = new Session(rules, { mode: "compact", position: { board, tray: ["#", "#"] } }, 1, {
    onEvent: (event) => events.push(event),
  });
  session.send({ type: "place", slot: 0, row: 0, col: 0 });
  return [session.state, events.find((event) => event.type === "placed")!] as const;
}

test("a move is the stronger the more it clears, and strongest if it clears the board", () => {
  const boards = [
    [".#......."],
    [".########", "........#"],
    [".########", "###.....#", "###......"],
    [".########"],
  ];
  expect(boards.map((rows) => strengthOf(...move(rows)))).toEqual([0, 1, 2, 5]);
  expect(celebrationsOf(...move(boards[3]), undefined)).toEqual(["Board clear!"]);
});

test("only the move that passes the best is celebrated for it", () => {
  const [puzzle, event] = move([".########", "........#"]);
  const ranked = { ...puzzle, rankedOn: "compact", score: 110 };
  expect(event.points).toBe(10);
  expect([99, 100, 109, 110].map((best) => celebrationsOf(ranked, event, best).length)).toEqual([0, 1, 1, 0]);
});

test("each block keeps the colour of the piece that it came in, through clears and new trays", () => {
  const shapes = new Map<string, Shape>();
  let placed: Shape;
  const session = new Session(rules, { mode: "compact" }, 4, {
    onEvent: (event) =>
      event.type === "placed" && event.cells.forEach(({ row, col }) => shapes.set(`${row} ${col}`, placed)),
  });
  const { state } = session;
  while (state.placed < 40) {
    const [next] = plan(positionOf(state));
    placed = state.tray[next.slot]!;
    session.send({ type: "place", ...next });
    for (const cell of filledCellsOf(state.board))
      expect(shapeAt(state, cell)).toBe(shapes.get(`${cell.row} ${cell.col}`));
  }
});
