import { expect, test } from "vitest";
import { headToHead, headToHeadRecords, type OnlineMatch, outcomeOf } from "./online-match.ts";
import type { Run } from "./runs.ts";

const soloRun: Run = { id: "a", game: "darts", version: 1, score: 0, durationMs: 1, finishedAt: 1 };
const matchOf = (changes: Partial<OnlineMatch>): OnlineMatch => ({
  version: 1,
  seat: 0,
  names: ["Zoë", "Mina"],
  playerIds: ["zoe", "mina"],
  reason: "finished",
  ...changes,
});
const runsOf = (...matches: Partial<OnlineMatch>[]): Run[] =>
  matches.map((changes) => ({ ...soloRun, match: matchOf(changes) }));

test("a rival is known by their id in either seat, and goes by their latest name", () => {
  const runs = runsOf(
    { winner: 0 },
    { winner: 1, reason: "left" },
    { reason: "too-long" },
    { winner: 1, seat: 1, names: ["민아", "Zoë"], playerIds: ["mina", "zoe"] },
    { winner: 0, playerIds: ["zoe", "namesake"] },
  );
  expect(headToHeadRecords([soloRun, ...runs])).toEqual([
    { rivalId: "mina", name: "민아", wins: 2, losses: 1, draws: 1 },
    { rivalId: "namesake", name: "Mina", wins: 1, losses: 0, draws: 0 },
  ]);
  expect(headToHead(runs, "stranger")).toMatchObject({ wins: 0, losses: 0, draws: 0 });
});

test("a race counts against each rival by who finished ahead", () => {
  const ids = ["zoe", "ahead", "level", "behind"];
  const runs = runsOf({ names: ids, playerIds: ids, winner: 1, ranks: [2, 1, 2, 4] });
  expect(ids.slice(1).map((id) => headToHead(runs, id))).toMatchObject([
    { wins: 0, losses: 1, draws: 0 },
    { wins: 0, losses: 0, draws: 1 },
    { wins: 1, losses: 0, draws: 0 },
  ]);
});

test("a race with a shared first place is a draw only for those who share it", () => {
  const outcomes = [0, 1, 2].map((seat) => outcomeOf(matchOf({ seat, ranks: [1, 1, 3] })));
  expect(outcomes).toEqual(["draw", "draw", "loss"]);
});
