import { type Random, randomIntBelow } from "@carom/engine";
import { describeConformance } from "@carom/engine/conformance";
import { describeOnlineConformance } from "@carom/netplay/conformance";
import golden from "./golden.json";
import { cellsOf, fits, footprintOf, isFilled } from "./grid.ts";
import { type Command, online, type Puzzle, rules } from "./index.ts";
import { solutionOf } from "./level-solutions.fixture.ts";
import type { Cell } from "./shapes.ts";

/** Puts a random piece in the first place where it fits. */
function placeAny({ board, tray }: Puzzle, random: Random): Command {
  const slot = randomIntBelow(random, tray.length);
  const shape = tray[slot];
  const corner = shape && cellsOf(board.length).find((cell) => fits(board, shape, cell));
  return { type: "place", slot, row: corner?.row ?? 0, col: corner?.col ?? 0 };
}

/** A move in which only the piece's last cell doesn't fit. */
function findNearMiss({ board, tray }: Puzzle, obstacle: "filled" | "outside"): Command | undefined {
  const stateOf = (cell: Cell) =>
    Math.max(cell.row, cell.col) >= board.length ? "outside" : isFilled(board, cell) ? "filled" : "free";
  for (const [slot, shape] of tray.entries()) {
    if (!shape || shape.cells.length < 2) continue;
    const corner = cellsOf(board.length).find((cell) =>
      footprintOf(shape, cell).every(
        (part, k, all) => stateOf(part) === (k < all.length - 1 ? "free" : obstacle),
      ),
    );
    if (corner) return { type: "place", slot, ...corner };
  }
  return undefined;
}

describeConformance(rules, {
  setup: { mode: "classic" },
  player: (puzzle, random): Command =>
    randomIntBelow(random, 12) === 0 ? { type: "undo" } : placeAny(puzzle, random),
  everyMs: 300,
  limitMs: 120_000,
  illegal: () => ({ seat: 0, command: { type: "place", slot: 0, row: 12, col: 0 } as const }),
  illegalCases: {
    "a piece whose last cell is taken": { command: (puzzle) => findNearMiss(puzzle, "filled") },
    "a piece whose last cell is over the edge": { command: (puzzle) => findNearMiss(puzzle, "outside") },
    "a piece that has been played": {
      command: ({ tray }) =>
        tray.includes(null) ? { type: "place", slot: tray.indexOf(null), row: 9, col: 9 } : undefined,
    },
    "an undo before the first move": {
      command: ({ placed }) => (placed === 0 ? { type: "undo" } : undefined),
    },
    "an undo of the move that ended the game": {
      player: placeAny,
      command: ({ over }) => (over ? { type: "undo" } : undefined),
    },
  },
  ranked: [
    ...["classic", "compact", "daily"].map((mode) => ({
      setup: { mode, day: "2026-12-25" },
      player: placeAny,
    })),
    { setup: { mode: "level", level: 55 }, player: ({ placed }: Puzzle) => solutionOf(55)[placed] },
  ],
  golden,
});

describeOnlineConformance(
  { rules, online },
  { player: (puzzle, _, random) => placeAny(puzzle, random), everyMs: 700 },
);
