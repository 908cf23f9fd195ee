import { rules as puzzle } from "@carom/block-puzzle/rules";
import type { Recording } from "@carom/engine";
import { afterEach, expect, test, vi } from "vitest";
import { checkRun } from "./check-run.ts";
import { playPuzzle } from "./runs.fixture.ts";

const { recording: solo, score } = playPuzzle({ mode: "compact" }, 9);
const check = (recording: Recording) => checkRun({ recording, name: "Zoë", key: "a".repeat(32) }, 0);

afterEach(() => void vi.restoreAllMocks());

test("a run with an input from another seat is refused, though its rules take it and name no winner", () => {
  const { apply } = puzzle;
  vi.spyOn(puzzle, "apply").mockImplementation((state, input, emit) =>
    apply(state, { ...input, seat: 0 }, emit),
  );
  expect(check(solo).score).toBe(score);
  const inputs = solo.inputs.map((input, k) => (k === 1 ? { ...input, seat: 1 } : input));
  expect(() => check({ ...solo, inputs })).toThrow(/unranked.*seat other than 0/);
});

test("a run with a winner is refused, with the cause", () => {
  const { status } = puzzle;
  vi.spyOn(puzzle, "status").mockImplementation((state) => ({ ...status(state), winner: 0 }));
  expect(() => check(solo)).toThrow(/unranked.*winner/);
});

test("a run on a personal board is refused, so that no player can make up a leaderboard", () => {
  const { status } = puzzle;
  vi.spyOn(puzzle, "status").mockImplementation((state) => ({ ...status(state), board: "personal-mine" }));
  expect(() => check(solo)).toThrow(/unranked/);
});
