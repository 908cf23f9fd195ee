import { describeScore, runName } from "@carom/shell";
import { expect, test } from "vitest";
import { manifest } from "./manifest.ts";

test.each([
  [{ score: -3, mode: "two-players" }, "Two players, unranked: Blue won by 3"],
  [{ score: 7, mode: "two-players" }, "Two players, unranked: Red won by 7"],
  [{ score: -3, board: "level-3-to-7" }, "Against Banker, to 7: lost by 3"],
])("%j is listed as %j", (run, text) => {
  expect(`${runName(manifest, run)}: ${describeScore(manifest, run).text}`).toBe(text);
});
