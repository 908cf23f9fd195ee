// A month of aim runs, for the pages that show progress.
import type { Page } from "@playwright/test";
import { importRuns } from "./backups.ts";

const SKILL_SCORES = {
  "static-clicking": (day: number) => 500 + 20 * day + 45 * Math.sin(day * 2.4),
  "moving-clicking": (day: number) => 700 + 60 * Math.sin(day * 2.4),
  "smooth-tracking": (day: number) => 3000 + 45 * day + 260 * Math.sin(day * 1.9),
  "reactive-tracking": (day: number) => 1500 - 12 * day + 50 * Math.sin(day * 1.3),
  "fast-switching": (day: number) => 2650 + 14 * day + 90 * Math.sin(day * 2.9),
  "evasive-switching": (day: number) => 2300 + 150 * Math.sin(day * 2.1),
};

/** Three runs of each skill on every other day of the last four weeks. The sensitivity changes half way. */
export async function importAimHistory(page: Page) {
  const days = Array.from({ length: 14 }, (_, k) => 2 * k);
  const runs = days.flatMap((day) =>
    Object.entries(SKILL_SCORES).flatMap(([mode, scoreOn]) =>
      [-30, 0, 50].map((offset, k) => ({
        id: `${mode}-${day}-${k}`,
        game: "aim-trainer",
        version: 1,
        mode,
        board: mode,
        score: Math.round(scoreOn(day)) + offset,
        unit: { symbol: "points", decimals: 0 },
        stats: { "sensitivity (cm/360)": day < 14 ? 26 : 34.5 },
        durationMs: 60_000,
        finishedAt: Date.now() - (28 - day) * 86_400_000 + k,
      })),
    ),
  );
  await importRuns(page, runs);
}
