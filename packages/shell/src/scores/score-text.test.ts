import "fake-indexeddb/auto";
import { packRecording } from "@carom/engine";
import { loadRuns, runStore } from "@carom/storage";
import { expect, test } from "vitest";
import { fileNameOf } from "./file-name.ts";
import { boardName, describeScore, runName } from "./score-text.ts";

const game = {
  id: "aim",
  modes: {
    fitts: { label: "Fitts test", unit: { symbol: "bit/s", decimals: 2 } },
    tracking: { label: "Tracking", unit: { symbol: "s", decimals: 1 } },
  },
  boards: (day: string) => [
    { id: "fitts-touch", mode: "fitts", variant: "touch" },
    { id: `daily-${day}-touch`, mode: "daily", day, variant: "touch" },
    { id: "level-1", mode: "computer", label: "Against Rookie" },
  ],
};

test.each([
  ["daily-2026-12-25-touch", "Daily 2026-12-25, touch"],
  ["daily-2026-12-26-touch", "Daily, touch"],
  ["level-1", "Against Rookie"],
  ["level-2-touch", "Level 2, touch"],
  [undefined, "Unranked"],
])("on 2026-12-26 the board %s is called %j", (board, name) => {
  expect(boardName(game, board, "2026-12-26")).toBe(name);
});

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

  const runs = await loadRuns(game);
  expect(
    runs.map((run) => [runName(game, run), describeScore(game, run).text, fileNameOf(game, run)]),
  ).toEqual([
    ["Tracking, unranked", "0.1 s", "carom-aim-tracking-0.1-s"],
    ["Fitts test, touch", "9.31 bit/s", "carom-aim-fitts-9.31-bit-s"],
    ["Unranked", "2,418", "carom-aim-2418"],
  ]);
  await expect.poll(() => runStore.runs("aim")).toEqual(runs);
});
