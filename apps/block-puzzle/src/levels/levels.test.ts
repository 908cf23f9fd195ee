import { fingerprint, Session } from "@carom/engine";
import { expect, test } from "vitest";
import { levelBoardOf } from "../rules/boards.ts";
import { isFilled } from "../rules/grid.ts";
import { rules } from "../rules/index.ts";
import { solutionOf } from "../rules/level-solutions.fixture.ts";
import { advanceGoal, LEVELS, remainsOf, starsFor, startLevel } from "../rules/levels.ts";
import { guidedMoveOf } from "../view/guide.ts";
import { starsByLevel } from "./level-stars.ts";
import { describeLevel, newIdeasOf } from "./level-text.ts";
import { difficultyOf } from "./simulated-player.fixture.ts";

const start = (level: number, seed = 1) => new Session(rules, { mode: "level", level }, seed);

test.each(LEVELS.map((_, k) => k + 1))(
  "the stored solution of level %i earns three stars, whatever the run's seed",
  (number) => {
    const session = start(number, 1000 + number);
    expect(solutionOf(number).map((move) => session.send(move))).not.toContain(false);
    const { over, board, score } = session.status;
    expect([over, board, starsFor(LEVELS[number - 1], score)]).toEqual([true, levelBoardOf(number), 3]);
  },
);

test("the first 60 levels never change, since replays and stars depend on them", () => {
  expect(fingerprint(LEVELS.slice(0, 60))).toMatchInlineSnapshot(`"cdf48c87"`);
});

test("new ideas come one at a time, and each level says its goal", () => {
  const ideas = LEVELS.map((level) => newIdeasOf(level).length);
  expect(ideas.flatMap((count, k) => (count > 0 ? [[k + 1, count]] : []))).toEqual(
    [1, 6, 16, 27, 37, 49].map((number) => [number, 1]),
  );
  expect(describeLevel(LEVELS[1])).toMatch(/^Clear \d lines or boxes\.$/);
  expect(describeLevel(LEVELS[59])).toMatch(/^Collect .* Break all the ice\. Finish in \d+ pieces\.$/);
});

test("every fifteen levels are harder than those before, for simulated players on tries that didn't order them", () => {
  const means = [0, 15, 30, 45].map(
    (from) => LEVELS.slice(from, from + 15).reduce((sum, level) => sum + difficultyOf(level, 2, 99), 0) / 15,
  );
  for (const k of [1, 2, 3]) expect(means[k] - means[k - 1]).toBeGreaterThan(0.05);
}, 30_000);

test("following the first level's guide solves it, with a clear on every move", () => {
  const session = start(1);
  for (let move = guidedMoveOf(session.state); move; move = guidedMoveOf(session.state))
    session.send({ type: "place", ...move });
  expect([session.status.over, session.status.score, session.state.streak]).toEqual([true, 3, 3]);
});

test("ice takes two clears, and a gem in it comes with the second", () => {
  const { goal } = startLevel({
    ...LEVELS[0],
    clears: 0,
    board: ["Gig######", ...Array<string>(8).fill(".........")].join("/"),
  });
  const [empty, firstRow] = [Array<number>(9).fill(0), [511, ...Array<number>(8).fill(0)]];
  const once = advanceGoal(goal, empty, firstRow, 1);
  expect([once.board[0], remainsOf(once.goal)]).toEqual([0b11, { clears: 0, gems: 1, ice: 2 }]);
  expect(isFilled(once.goal.cracked, { row: 0, col: 1 })).toBe(true);
  const twice = advanceGoal(once.goal, empty, firstRow, 1);
  expect([twice.board[0], remainsOf(twice.goal)]).toEqual([0, { clears: 0, gems: 0, ice: 0 }]);
});

test("a level is lost at its limit of pieces, and won on the very last one", () => {
  const moves = solutionOf(37);
  const statusWithin = (limit: number) => {
    const session = start(37);
    session.state.level = { ...LEVELS[36], limit };
    for (const move of moves) session.send(move);
    return session.status;
  };
  expect(statusWithin(moves.length)).toMatchObject({ over: true, board: levelBoardOf(37) });
  expect(statusWithin(moves.length - 1)).toEqual({
    over: true,
    incomplete: true,
    lowerIsBetter: true,
    score: moves.length - 1,
  });
});

test("in a level an undo brings the goal back and costs nothing, and there is no hint", () => {
  const [session, moves] = [start(20), solutionOf(20)];
  const goal = session.state.goal;
  for (const move of moves.slice(0, -1)) session.send(move);
  expect(session.state.goal).not.toEqual(goal);
  while (session.send({ type: "undo" }));
  expect([session.state.goal, session.send({ type: "hint" })]).toEqual([goal, false]);
  for (const move of moves) session.send(move);
  expect(session.status).toMatchObject({ over: true, score: moves.length, board: levelBoardOf(20) });
});

test("a level has the stars of its best run", () => {
  const [three, two] = LEVELS[1].stars;
  const runOf = (board: string | undefined, score: number) => ({
    id: "",
    game: "",
    version: 1,
    board,
    score,
    durationMs: 0,
    finishedAt: 0,
  });
  const runs = [
    runOf(levelBoardOf(2), two),
    runOf(levelBoardOf(2), two + 1),
    runOf(undefined, three),
    runOf("compact", 1),
    runOf(levelBoardOf(3), 99),
    runOf(levelBoardOf(999), 1),
  ];
  expect(starsByLevel(runs)).toEqual([0, 2, 1, ...Array<number>(LEVELS.length - 3).fill(0)]);
});
