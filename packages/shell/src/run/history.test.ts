import "fake-indexeddb/auto";
import { packRecording } from "@carom/engine";
import { expect, test } from "vitest";
import { describeScore, fileNameOf, runName } from "../score-words.ts";
import { runsOf } from "./history.ts";
import { runStore } from "./store.ts";

const game = {
  id: "aim",
  modes: {
    fitts: { label: "Fitts test", unit: { symbol: "bit/s", decimals: 2 } },
    tracking: { label: "Tracking", unit: { symbol: "s", decimals: 1 } },
  },
};

test("runs of version 1 get their mode and unit from their board or their recording, and keep them", async () => {
  const old = (score: number, board?: string) => ({
    id: `run-${score}`,
    game: "aim",
    version: 1,
    durationMs: 9,
    finishedAt: score,
    score,
    board,
  });
  const recording = packRecording({
    game: "aim",
    version: 1,
    setup: { mode: "tracking" },
    seed: 1,
    inputs: [],
    endedAt: 9,
  });
  await runStore.merge([{ run: old(1), recording }, { run: old(931, "fitts-touch") }, { run: old(2418) }]);

  const runs = await runsOf(game);
  expect(
    runs.map((run) => [runName(game, run), describeScore(game, run).text, fileNameOf(game, run)]),
  ).toEqual([
    ["Tracking, unranked", "0.1 s", "carom-aim-tracking-0.1-s"],
    ["Fitts test, touch", "9.31 bit/s", "carom-aim-fitts-9.31-bit-s"],
    ["Unranked", "2,418", "carom-aim-2418"],
  ]);
  await expect.poll(() => runStore.runs("aim")).toEqual(runs);
});
