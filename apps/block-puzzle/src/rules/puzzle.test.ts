import { Session } from "@carom/engine";
import { describe, expect, test } from "vitest";
import moves from "./cases/block-moves.json";
import shapes from "./cases/block-shapes.json";
import { type Command, positionOf, rules } from "./index.ts";
import { CLASSIC_SHAPES } from "./shapes.ts";

const place = (slot: number, row: number, col: number): Command => ({ type: "place", slot, row, col });

const EMPTY = "............";
const CHEQUERED = Array.from({ length: 12 }, (_, row) => (row % 2 ? ".#" : "#.").repeat(6));
const boardOf = (...lines: string[]) => Array.from({ length: 12 }, (_, row) => lines[row] ?? EMPTY);
const startFrom = (board: string[], tray: (string | null)[]) =>
  new Session(rules, { mode: "classic", position: { board, tray } }, 1);

test.each(moves.map((each, index) => ({ ...each, index })))(
  "case $index",
  ({ board, tray, move, expect: expected }) => {
    const session = startFrom(board, tray);
    const accepted = session.send({ type: "place", ...move });
    const { score, over } = session.status;
    expect(accepted ? { board: positionOf(session.state).board, points: score, over } : "refused").toEqual(
      expected,
    );
    expect(positionOf(session.state).tray).toEqual(
      tray.map((name, slot) => (accepted && slot === move.slot ? null : name)),
    );
  },
);

test("a box and a row make 9 + 24", () => {
  const session = startFrom(boardOf(".###########", "###.........", "###........."), ["#", "#"]);
  session.send(place(0, 0, 0));
  expect(session.status.score).toBe(33);
  expect(positionOf(session.state).board).toEqual(boardOf());
});

test("a piece that fits only after the clear keeps the game alive", () => {
  const alive = startFrom([".###########", ...CHEQUERED.slice(1)], ["#", "#####"]);
  const dead = startFrom([".###########", ...CHEQUERED.slice(1)], ["#", "#####"]);
  alive.send(place(0, 0, 0));
  dead.send(place(0, 2, 1));
  expect([alive.status.over, dead.status.over]).toEqual([false, true]);
});

describe("the tray", () => {
  test("is refilled with four pieces only when all are used", () => {
    const session = startFrom(boardOf(), ["#", null, "##"]);
    session.send(place(2, 0, 0));
    expect(positionOf(session.state).tray).toEqual(["#", null, null]);
    session.send(place(0, 5, 5));
    expect(positionOf(session.state).tray.filter(Boolean)).toHaveLength(4);
  });

  test("refuses a used slot, and one that isn't there", () => {
    const session = startFrom(boardOf(), ["#", null]);
    expect([1, 2, -1].map((slot) => session.send(place(slot, 0, 0)))).toEqual([false, false, false]);
  });

  test("draws the 50 shapes equally often", () => {
    const names = [...shapes.standard, ...shapes.classicExtra];
    expect(CLASSIC_SHAPES.map(({ name }) => name)).toEqual(names);
    const dealt = Array.from(
      { length: 1000 },
      (_, seed) => positionOf(rules.start({ mode: "classic" }, seed)).tray,
    ).flat();
    const chiSquared = names.reduce(
      (sum, name) => sum + (dealt.filter((each) => each === name).length - 80) ** 2 / 80,
      0,
    );
    // With 49 degrees of freedom, a uniform deal exceeds this once in 1,000 times.
    expect(chiSquared).toBeLessThan(85);
  });
});

describe("a position", () => {
  test("makes the run unranked", () => {
    expect(startFrom(boardOf(), ["#"]).status.board).toBeUndefined();
    expect(new Session(rules, { mode: "classic" }, 1).status.board).toBe("classic");
  });

  test("in which nothing fits is over from the start", () => {
    expect(startFrom(CHEQUERED, ["##"]).status.over).toBe(true);
  });

  test("reads the same with stray spaces and line ends", () => {
    const session = startFrom(
      CHEQUERED.map((line) => ` ${line}\r`),
      [" #. / .#"],
    );
    expect(positionOf(session.state)).toEqual({ board: CHEQUERED, tray: ["#./.#"] });
  });

  test.each([
    [boardOf("#"), ["#"], /board\.0: a row is 12/],
    [boardOf().slice(1), ["#"], /board: a board has 12 rows/],
    [boardOf(), ["#", "######"], /tray\.1: "######" is not one/],
    [boardOf(), ["#", "#", "#", "#", "#"], /at most 4/],
  ])("that is malformed is refused with the place and the reason (%#)", (board, tray, reason) => {
    expect(() => startFrom(board, tray)).toThrow(reason);
  });
});
