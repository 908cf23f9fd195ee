import fc from "fast-check";
import { expect, test } from "vitest";
import { positionOf, rules } from "../rules/index.ts";
import {
  arbitraryBoard,
  arbitraryPiece,
  countPlaceablePieces,
  referenceMove,
} from "../rules/reference-rules.fixture.ts";
import { plan } from "./index.ts";

test("the solver places as many pieces of a compact tray as brute force can, in legal moves", () => {
  const outcomes = new Set<number>();
  fc.assert(
    fc.property(
      arbitraryBoard(9, 6),
      fc.tuple(arbitraryPiece, arbitraryPiece, arbitraryPiece),
      (board, tray) => {
        const moves = plan({ board, tray });
        expect(new Set(moves.map(({ slot }) => slot)).size).toBe(countPlaceablePieces(board, tray));
        expect(
          moves.reduce<string[] | undefined>(
            (now, { slot, row, col }) => now && referenceMove(now, tray[slot], row, col)?.board,
            board,
          ),
        ).toBeDefined();
        outcomes.add(moves.length);
      },
    ),
    { seed: 1, numRuns: 200 },
  );
  expect(outcomes).toEqual(new Set([0, 1, 2, 3]));
});

test("the solver clears first to make room, and skips used slots", () => {
  const board = [
    ".########",
    ...Array.from({ length: 8 }, (_, row) => (row % 2 ? ".#.#.#.#." : "#.#.#.#.#")),
  ];
  expect(plan({ board, tray: ["#####", null, "#"] })).toMatchObject([
    { slot: 2, row: 0, col: 0 },
    { slot: 0, row: 0 },
  ]);
  expect(plan({ board, tray: [] })).toEqual([]);
});

test.each([
  ["compact", 150],
  ["classic", 10],
] as const)("a %s game played by the solver lasts %d trays", (mode, trays) => {
  const puzzle = rules.start({ mode }, 1);
  for (let tray = 0; tray < trays; tray++) {
    for (const move of plan(positionOf(puzzle)))
      rules.apply(puzzle, { at: 0, seat: 0, command: { type: "place", ...move } }, () => {});
  }
  expect([puzzle.over, puzzle.placed]).toEqual([false, trays * puzzle.tray.length]);
});
