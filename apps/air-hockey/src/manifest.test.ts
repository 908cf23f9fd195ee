import { Session } from "@carom/engine";
import { describeScore, runName } from "@carom/shell";
import { expect, test } from "vitest";
import { manifest } from "./manifest.ts";
import { rules } from "./rules/index.ts";
import { GOAL_TARGETS, LEVELS, TABLE_IDS } from "./rules/setup.ts";
import { TRICKS } from "./rules/trick-shots.ts";

test.each([
  [{ score: -3, mode: "two-players" }, "Two players, unranked: Blue won by 3"],
  [{ score: 7, mode: "two-players" }, "Two players, unranked: Red won by 7"],
  [{ score: -3, board: "level-3-to-7" }, "Against Banker, to 7: lost by 3"],
])("%j is listed as %j", (run, text) => {
  expect(`${runName(manifest, run)}: ${describeScore(manifest, run).text}`).toBe(text);
});

test("the manifest declares the board of every ranked setup, and no other", () => {
  const matches = [undefined, ...TABLE_IDS].flatMap((table) =>
    LEVELS.flatMap((level) => GOAL_TARGETS.map((firstTo) => ({ mode: "computer", level, firstTo, table }))),
  );
  const tricks = TRICKS.map((_, k) => ({ mode: "trick", trick: k + 1 }));
  const played = [...matches, ...tricks].map((setup) => new Session(rules, setup, 0).status.board);
  expect(manifest.boards?.("2026-12-25").map(({ id }) => id)).toEqual(played);
});
