// These run on SQLite, or on PostgreSQL if TEST_DATABASE_URL names an empty database.
import { randomBytes } from "node:crypto";
import { gzipSync } from "node:zlib";
import { rules as aim } from "@carom/aim-trainer/rules";
import { rules as puzzle } from "@carom/block-puzzle/rules";
import { dailySeed, replay, Session } from "@carom/engine";
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { serve } from "../arcade.fixture.ts";
import { checkRun } from "./check.ts";
import { Checker } from "./checker.ts";
import { openDatabase } from "./database.ts";
import { enter, remove, topOf } from "./store.ts";

const { base, post, settings, checkerScript } = await serve({
  databaseUrl: process.env.TEST_DATABASE_URL,
  runsAMinute: 40,
  proxies: 1,
});
const newKey = () => randomBytes(16).toString("hex");
const get = async (path: string): Promise<unknown> => (await fetch(`${base}api/${path}`)).json();
const dayAt = (ms: number) => new Date(ms).toISOString().slice(0, 10);

/** Puts each piece in the first place that takes it, counting from `start`. */
function playPuzzle(setup: object, seed: number, start = 0) {
  const session = new Session(puzzle, setup, seed);
  for (let k = 0; !session.status.over; k++) {
    const cell = ((k >> 2) + start) % 144;
    session.advanceTo(k);
    session.send({ type: "place", slot: k % 4, row: Math.floor(cell / 12), col: cell % 12 });
  }
  return { recording: session.recording(), score: session.status.score };
}

function playReaction(seed: number, ms: number, seen = 0) {
  const session = new Session(aim, { mode: "reaction" }, seed);
  while (!session.status.over) {
    session.advanceTo(session.now + 4);
    const target = session.state.targets.at(0);
    if (target && session.now >= target.shownMs + ms)
      session.send({ type: "shoot", x: 0, y: 0, seen: session.now - seen });
  }
  return session.recording();
}

async function send(recording: unknown, key = newKey(), name = "Zoë") {
  const response = await post("api/runs", { recording, name, key });
  return {
    status: response.status,
    ...v.parse(v.looseObject({ id: v.optional(v.string(), "") }), await response.json()),
  };
}

test("the server works out the score, keeps a player's best, and gives the run back to be watched", async () => {
  const [low, high] = [1, 2]
    .map((seed) => playPuzzle({ mode: "compact" }, seed))
    .toSorted((a, b) => a.score - b.score);
  const key = newKey();
  expect(await send({ ...low.recording, score: 1e9 }, key)).toMatchObject({
    status: 200,
    score: low.score,
    rank: 1,
  });
  const { id } = await send(high.recording, ` ${key.toUpperCase()} `, "  <b>李明</b> ");
  expect(await send(low.recording, key)).toMatchObject({ status: 200, counts: false, rank: 1 });
  expect(await get("boards/block-puzzle/compact")).toEqual([{ id, name: "<b>李明</b>", score: high.score }]);
  expect(await get("boards/block-puzzle")).toContain("compact");
  expect(await get(`runs/${id}`)).toEqual({ name: "<b>李明</b>", board: "compact", ...high });
});

test("a lower reaction time ranks higher, and a copy with other times is refused", async () => {
  await send(playReaction(1, 300));
  expect(await send(playReaction(2, 200))).toMatchObject({ score: 200, rank: 1 });
  const copy = { ...playReaction(1, 120, 7), seed: 1 + 2 ** 32 };
  expect(replay(aim, copy).status.score).toBe(120);
  expect(await send(copy)).toMatchObject({
    status: 409,
    error: "It is a copy of a run that someone else sent first",
  });
});

test("of two who send one run at once, just one gets it", async () => {
  const { recording } = playPuzzle({ mode: "classic" }, 3);
  const answers = await Promise.all([send(recording), send(recording)]);
  expect(answers.map(({ status }) => status).toSorted((a, b) => a - b)).toEqual([200, 409]);
});

describe("a daily", () => {
  const daily = (day: string, start = 0) =>
    playPuzzle({ mode: "daily", day }, dailySeed(puzzle.id, day), start);

  test("ranks a key's first attempt, even once that is removed", async () => {
    const [day, key] = [dayAt(Date.now()), newKey()];
    const [first, second, third] = [0, 30, 50]
      .map((start) => daily(day, start))
      .toSorted((a, b) => a.score - b.score);
    const { id } = await send(first.recording, key);
    expect(await send(second.recording, key)).toMatchObject({ status: 200, counts: false });
    expect(await get(`boards/block-puzzle/daily-${day}`)).toMatchObject([{ score: first.score }]);

    const db = await openDatabase(settings);
    expect([await remove(db, id), await remove(db, id)]).toMatchObject([{ id }, undefined]);
    await db.destroy();
    for (const { recording } of [first, third]) await send(recording, key);
    expect(await get(`boards/block-puzzle/daily-${day}`)).toEqual([]);
  });

  test("is taken from its first millisecond until 48 hours after its last", () => {
    const body = Buffer.from(JSON.stringify({ ...daily("2026-03-01"), name: "Zoë", key: newKey() }));
    const at = (time: string) => () => checkRun(body, Date.parse(time));
    expect(at("2026-02-28T23:59:59.999Z")).toThrow(/not begun/);
    expect([at("2026-03-01T00:00Z")().daily, at("2026-03-04T00:00Z")().daily]).toEqual([true, true]);
    expect(at("2026-03-04T00:00:00.001Z")).toThrow(/closed/);
  });
});

const { recording: good } = playPuzzle({ mode: "compact" }, 9);
test.each([
  [/Input 1, .* against the rules/, { ...good, inputs: [good.inputs[0], ...good.inputs] }],
  [/unfinished/, { ...good, inputs: good.inputs.slice(0, 2) }],
  [/unranked/, { ...good, inputs: [{ at: 0, seat: 0, command: { type: "hint" } }, ...good.inputs] }],
  [/unranked/, playPuzzle({ mode: "relaxed" }, 1).recording],
  [/not the seed/, playPuzzle({ mode: "daily", day: dayAt(Date.now()) }, 1).recording],
  [/no day 2026-02-30/, playPuzzle({ mode: "daily", day: "2026-02-30" }, 1).recording],
  [/version 99/, { ...good, version: 99 }],
  [/no leaderboards/, { ...good, game: "air-hockey" }],
  [/at most 100000/, { ...good, inputs: Array(100_001).fill(0) }],
  [/30 minutes/, { ...playReaction(5, 200), endedAt: 1e12 }],
  [/Bad run at recording/, "tape"],
])("a run is refused with %s", async (reason, recording) => {
  const response = await post("api/runs", { recording, name: "Zoë", key: newKey() });
  expect([response.status, await response.text()]).toEqual([422, expect.stringMatching(reason)]);
});

test("bad names, keys and bodies, bombs and floods are refused", async () => {
  const answers = [
    await post("api/runs", { recording: good, name: "x", key: newKey() }),
    await post("api/runs", { recording: good, name: "Zoë", key: "123" }),
    await post("api/runs", "{"),
    await post("api/runs", gzipSync(Buffer.alloc(9e6, " ")), { "content-encoding": "gzip" }),
  ];
  expect(answers.map(({ status }) => status)).toEqual([422, 422, 422, 413]);
  for (let k = 0; k < 40; k++) await post("api/runs", "{", { "x-forwarded-for": "10.1.1.1" });
  expect((await post("api/runs", "{", { "x-forwarded-for": "10.1.1.1" })).status).toBe(429);
});

test("a check that runs out of time is given up", async () => {
  const checker = new Checker(checkerScript, 0);
  await expect(checker.check(Buffer.from("{}"))).rejects.toThrow(/takes over 0 s/);
  await checker.stop();
});

test("a board shows its top 100, and of equals the earlier first", async () => {
  const db = await openDatabase(settings);
  const board = { game: "darts", version: 1, board: "501" };
  for (let k = 0; k < 102; k++) {
    await enter(
      db,
      {
        ...board,
        id: `run-${k}`,
        player: `${k}`,
        name: "Zoë",
        daily: false,
        score: k >> 1,
        merit: k >> 1,
        recording: "",
      },
      k,
    );
  }
  const ids = (await topOf(db, board)).map(({ id }) => id);
  await db.destroy();
  expect([ids.length, ...ids.slice(0, 3)]).toEqual([100, "run-100", "run-101", "run-98"]);
});
