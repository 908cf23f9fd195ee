import { expect, test } from "vitest";
import { historyCsv } from "./history-csv.ts";

const run = { id: "a", game: "darts", version: 1, score: -2, durationMs: 1500, finishedAt: 0 };

test("the history has a column for every figure, and text stays text", () => {
  expect(historyCsv({}, [{ ...run, board: '=SUM("x")', stats: { hits: 3 } }, run]).split("\r\n")).toEqual([
    "finished,board,rules,score,seconds,mode,unit,result,hits",
    `1970-01-01T00:00:00.000Z,"'=SUM(""x"")",1,-2,1.5,,points,'-2,3`,
    "1970-01-01T00:00:00.000Z,unranked,1,-2,1.5,,points,'-2,",
    "",
  ]);
});

test("a score is exported as the results show it, and an incomplete run has none", () => {
  const fitts = { ...run, score: 931, mode: "fitts", unit: { symbol: "bit/s", decimals: 2 } };
  const [, ...rows] = historyCsv({}, [fitts, { ...fitts, incomplete: true }])
    .trim()
    .split("\r\n");
  expect(rows.map((row) => row.slice(25))).toEqual([
    "unranked,1,9.31,1.5,fitts,bit/s,9.31 bit/s",
    "unranked,1,,1.5,fitts,bit/s,Unfinished",
  ]);
});
