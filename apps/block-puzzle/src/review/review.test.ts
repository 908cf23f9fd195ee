import { createRandom, randomIntBelow, Session } from "@carom/engine";
import { expect, test } from "vitest";
import { cellsOf, fits, outcomeOf } from "../rules/grid.ts";
import { positionOf, rules } from "../rules/index.ts";
import { parsePosition } from "../rules/position-text.ts";
import { countPieces, searchTray } from "../rules/tray-fits.ts";
import { plan } from "../solver/index.ts";
import { findCostlyMoves } from "./costly-moves.ts";
import { playedMovesOf } from "./played-moves.ts";

/** Follows the hint, except for random moves at the given indexes. */
function play(mode: string, seed: number, length: number, isRandom: (index: number) => boolean) {
  const [session, random] = [new Session(rules, { mode }, seed), createRandom(seed)];
  const { state } = session;
  while (!state.over && state.placed < length) {
    session.advanceTo(session.now + 500);
    const legal = state.tray.flatMap((shape, slot) =>
      cellsOf(state.board.length).flatMap((cell) =>
        shape && fits(state.board, shape, cell) ? [{ slot, ...cell }] : [],
      ),
    );
    const move = isRandom(state.placed)
      ? legal[randomIntBelow(random, legal.length)]
      : plan(positionOf(state))[0];
    session.send({ type: "place", ...move });
  }
  return session;
}

test("in a game by the hint, no move is marked", () => {
  expect(findCostlyMoves(playedMovesOf(play("compact", 3, 60, () => false).recording()))).toEqual([]);
});

test("of a game with three random moves, only those are marked", () => {
  const marked = [1, 2, 3, 4].flatMap((seed) =>
    findCostlyMoves(
      playedMovesOf(play("compact", seed, 45, (index) => [9, 22, 35].includes(index)).recording()),
    ),
  );
  expect(new Set(marked.map(({ index }) => index))).toEqual(new Set([9, 22, 35]));
});

test("a move is called fatal only if the tray could be placed before it and not after, and its better move saves the tray", () => {
  let fatal = 0;
  for (let seed = 0; seed < 12; seed++) {
    const played = playedMovesOf(play("compact", seed, 200, () => true).recording());
    const costly = findCostlyMoves(played);
    expect(costly).toHaveLength(3);
    for (const { index, better, isFatal } of costly) {
      const { board, tray } = parsePosition(played[index].position);
      const [afterPlayed, afterBetter] = [played[index].move, better].map((move) => {
        const rest = tray.with(move.slot, null);
        return searchTray(outcomeOf(board, tray[move.slot]!, move).board, rest).length === countPieces(rest);
      });
      expect([afterPlayed, afterBetter]).toEqual([!isFatal, true]);
      fatal += Number(isFatal);
    }
  }
  expect(fatal).toBeGreaterThan(2);
});

test("the move that lost the game is marked, however bad the board was before it", () => {
  for (let seed = 0; seed < 30; seed++) {
    const played = playedMovesOf(play("compact", seed, 200, () => true).recording());
    const lastToFit = played.findLastIndex(({ position }) => {
      const { board, tray } = parsePosition(position);
      return searchTray(board, tray).length === countPieces(tray);
    });
    // A tray's last piece always leaves room for the rest of that tray, so then the deal lost the game.
    const wasAvoidable = countPieces(parsePosition(played[lastToFit].position).tray) > 1;
    const fatal = findCostlyMoves(played).filter(({ isFatal }) => isFatal);
    expect(fatal.map(({ index }) => index)).toEqual(wasAvoidable ? [lastToFit] : []);
  }
});

test("a game on 12 × 12 is reviewed too", () => {
  expect(findCostlyMoves(playedMovesOf(play("classic", 1, 200, () => true).recording()))).toHaveLength(3);
});

test("a move that was undone is not reviewed", () => {
  const session = play("relaxed", 1, 5, () => true);
  session.send({ type: "undo" });
  session.send({ type: "place", ...plan(positionOf(session.state))[0] });
  expect(playedMovesOf(session.recording()).map(({ inputIndex }) => inputIndex)).toEqual([0, 1, 2, 3, 6]);
});
