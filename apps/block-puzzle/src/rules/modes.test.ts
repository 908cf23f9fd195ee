import { createRandom, randomIntBelow, Session } from "@carom/engine";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import shapes from "./cases/block-shapes.json";
import { cellsOf, fits } from "./grid.ts";
import { positionOf, rules } from "./index.ts";
import {
  arbitraryBoard,
  arbitraryPiece,
  countPlaceablePieces,
  referenceMove,
} from "./reference-rules.fixture.ts";
import { searchTray } from "./tray-fits.ts";

const start = (setup: object, seed = 1) => new Session(rules, setup, seed);
const startCompact = (lines: string[], tray: string[]) =>
  start({
    mode: "compact",
    position: { board: Array.from({ length: 9 }, (_, row) => lines[row] ?? "........."), tray },
  });

test.each([
  ["compact", 9],
  ["classic", 12],
])("in %s every move agrees with the reference rules", (mode, size) => {
  let clears = 0;
  fc.assert(
    fc.property(arbitraryBoard(size, 7), arbitraryPiece, (board, piece) => {
      const puzzle = start({ mode, position: { board, tray: [piece, "#"] } }).state;
      for (const { row, col } of cellsOf(size + 2).map((cell) => ({
        row: cell.row - 1,
        col: cell.col - 1,
      }))) {
        const next = rules.clone(puzzle);
        const accepted = rules.apply(
          next,
          { at: 0, seat: 0, command: { type: "place", slot: 0, row, col } },
          () => {},
        );
        const expected = referenceMove(board, piece, row, col);
        const cells = mode === "compact" ? piece.split("#").length - 1 : 0;
        clears += expected?.cleared.length ?? 0;
        expect(accepted && [positionOf(next).board, next.score]).toEqual(
          expected
            ? [expected.board, expected.cleared.reduce((sum, each, k) => sum + (k + 1) * each, cells)]
            : false,
        );
      }
    }),
    { seed: 1, numRuns: 150 },
  );
  expect(clears).toBeGreaterThan(20);
});

describe("compact", () => {
  test("deals three of the 47 standard shapes", () => {
    const trays = Array.from(
      { length: 400 },
      (_, seed) => positionOf(start({ mode: "compact" }, seed).state).tray,
    );
    expect(new Set(trays.map(({ length }) => length))).toEqual(new Set([3]));
    expect(new Set(trays.flat())).toEqual(new Set(shapes.standard));
  });

  test("scores each cell, and 9 more for a clear that follows a clear", () => {
    const session = startCompact([".########", ".........", ".........", "..#######"], ["#", "##", "#"]);
    const scores = [
      [0, 0],
      [1, 3],
      [2, 8],
    ].map(([slot, row]) => session.send({ type: "place", slot, row, col: 0 }) && session.status.score);
    expect(scores).toEqual([1 + 9, 10 + 2 + 9 + 9, 31]);
  });
});

test("each day's daily is ranked on its own board", () => {
  expect(start({ mode: "daily", day: "2026-12-25" }).status.board).toBe("daily-2026-12-25");
  expect(start({ mode: "daily" }).status.board).toBeUndefined();
});

describe("relaxed", () => {
  test.each([9, 12])(
    "on %d deals only trays that can be placed whole, however badly it is played",
    (size) => {
      const random = createRandom(1);
      let deals = 0;
      for (let seed = 0; seed < 25; seed++) {
        const session = start({ mode: "relaxed", size }, seed);
        const { state } = session;
        expect(session.status.board).toBeUndefined();
        while (!state.over) {
          if (state.tray === state.dealt.tray && ++deals)
            expect(searchTray(state.board, state.tray)).toHaveLength(state.tray.length);
          const moves = state.tray.flatMap((shape, slot) =>
            cellsOf(size).flatMap((cell) =>
              shape && fits(state.board, shape, cell) ? [{ slot, ...cell }] : [],
            ),
          );
          session.send({ type: "place", ...moves[randomIntBelow(random, moves.length)] });
        }
      }
      expect(deals).toBeGreaterThan(75);
    },
  );

  test("finds a tray even for a board with room for almost nothing", () => {
    const board = Array.from({ length: 9 }, (_, row) =>
      "#".repeat(9).replace(new RegExp(`(?<=^.{${(3 * row + Math.floor(row / 3)) % 9}}).`), "."),
    );
    const { tray } = positionOf(start({ mode: "relaxed", position: { board, tray: [] } }).state);
    expect(countPlaceablePieces(board, tray.map(String))).toBe(3);
  });
});

describe("undo and hints", () => {
  test("an undo restores the board, the score and the next deal, and makes the run unranked", () => {
    const session = start({ mode: "compact" });
    expect([session.send({ type: "undo" }), session.status.board]).toEqual([false, "compact"]);
    const before = positionOf(session.state);
    const moves = searchTray(session.state.board, session.state.tray);
    const playTray = () =>
      moves.every((move) => session.send({ type: "place", ...move })) && positionOf(session.state);
    const after = playTray();
    while (session.send({ type: "undo" }));
    expect([positionOf(session.state), session.status]).toEqual([
      before,
      { score: 0, over: false, board: undefined },
    ]);
    expect(playTray()).toEqual(after);
  });

  test("a hint makes the run unranked", () => {
    const session = start({ mode: "classic" });
    session.send({ type: "hint" });
    expect(session.status.board).toBeUndefined();
  });
});
