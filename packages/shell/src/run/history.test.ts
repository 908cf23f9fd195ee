import { expect, test } from "vitest";
import { historyCsv } from "./history.ts";

test("the history has a column for every figure, and text stays text", () => {
  const run = { id: "a", game: "darts", version: 1, score: -2, durationMs: 1500, finishedAt: 0 };
  expect(historyCsv([{ ...run, board: '=SUM("x")', stats: { hits: 3 } }, run]).split("\r\n")).toEqual([
    "finished,board,rules,score,seconds,hits",
    `1970-01-01T00:00:00.000Z,"'=SUM(""x"")",1,-2,1.5,3`,
    "1970-01-01T00:00:00.000Z,unranked,1,-2,1.5,",
    "",
  ]);
});
