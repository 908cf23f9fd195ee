import type { OnlineMatch, Run } from "@carom/scoring";
import { expect, test } from "vitest";
import { fileNameOf } from "./file-name.ts";
import { historyCsv } from "./history-csv.ts";
import { describeMatch } from "./match-text.ts";

const game = { id: "darts" };
const soloRun: Run = {
  id: "a",
  game: "darts",
  version: 1,
  mode: "classic",
  score: -4,
  durationMs: 0,
  finishedAt: 0,
};
function runOf(changes: Partial<OnlineMatch>): Run & { match: OnlineMatch } {
  const { names = ["Mina", "Zoë"] } = changes;
  return {
    ...soloRun,
    match: { version: 1, seat: 1, names, playerIds: names, reason: "finished", ...changes },
  };
}
function textOf(changes: Partial<OnlineMatch>, isShared?: boolean): string {
  const { title, result, details } = describeMatch(game, runOf(changes), isShared);
  return [title, result, ...details].join(" | ").replaceAll(/[\u2068\u2069]/g, "");
}

test.each<[Partial<OnlineMatch>, string]>([
  [{ winner: 1, scores: [3, 7] }, "Against Mina | Won 7:3"],
  [{ winner: 1, scores: [3, 7], seat: 0 }, "Against Zoë | Lost 3:7"],
  [{ names: ["", "Zoë"], numbers: [3, 1] }, "Against Player 3 | Draw"],
  [{ names: ["", "Zoë"] }, "Against Anonymous | Draw"],
  [
    { winner: 1, scores: [5, 2], reason: "absent" },
    "Against Mina | Won | Mina didn't come back | Stopped at 2:5",
  ],
  [{ winner: 0, scores: [0, 0], reason: "left" }, "Against Mina | Lost | You left | Stopped at 0:0"],
  [{ winner: 1, reason: "turn-timeout" }, "Against Mina | Won | Mina ran out of time"],
  [{ reason: "absent" }, "Against Mina | Draw | Not everyone stayed to the end"],
  [{ reason: "too-long" }, "Against Mina | Draw | The match reached its time limit"],
  [{ ranks: [1, 1] }, "Classic race against Mina | Joint 1st of 2 | Score -4"],
  [
    { names: ["Max", "Zoë", "Mina"], ranks: [3, 2, 1], winner: 2 },
    "Classic race | 2nd of 3 | Score -4 | Mina won",
  ],
])("a match reads from its player's side: %j", (match, text) => {
  expect(textOf(match)).toBe(text);
});

test("a shared match names its player, since whoever watches may be someone else", () => {
  expect(textOf({ winner: 0, reason: "left" }, true)).toBe("Zoë against Mina | Lost | Zoë left");
});

test("a match's file is named after its rival and its result", () => {
  expect(fileNameOf(game, runOf({ winner: 1, scores: [3, 7], names: ["Mina/K", "Zoë"] }))).toBe(
    "carom-darts-against-mina-k-won-7-3",
  );
});

test("the history's CSV gives a match from its player's side, and a name stays text", () => {
  const runs = ["Mina2", "=1+1", "007"].map((name) =>
    runOf({ winner: 1, scores: [3, 7], names: [name, "Zoë"] }),
  );
  const [header, ...rows] = historyCsv(game, [...runs, soloRun])
    .trim()
    .split("\r\n");
  expect(header).toMatch(/,result,opponent,opponent_score,outcome,ending,place,players$/);
  expect(rows.map((row) => row.slice(25))).toEqual([
    "unranked,1,7,0,classic,points,Won 7:3,Mina2,3,win,finished,,2",
    "unranked,1,7,0,classic,points,Won 7:3,'=1+1,3,win,finished,,2",
    "unranked,1,7,0,classic,points,Won 7:3,'007,3,win,finished,,2",
    "unranked,1,-4,0,classic,points,'-4,,,,,,",
  ]);
});
