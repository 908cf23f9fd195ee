// These run on SQLite, or on PostgreSQL if TEST_DATABASE_URL names an empty database.
import { randomBytes } from "node:crypto";
import { gzipSync } from "node:zlib";
import { rules as aim } from "@carom/aim-trainer/rules";
import { rules as puzzle } from "@carom/block-puzzle/rules";
import { dailySeed, replay } from "@carom/engine";
import * as v from "valibot";
import { afterAll, describe, expect, test } from "vitest";
import { serve } from "../server.fixture.ts";
import { type CheckedRun, checkRun } from "./check-run.ts";
import { openDatabase } from "./database.ts";
import { playCarromDaily, playPuzzle, playReaction, withNoOpCommand } from "./runs.fixture.ts";
import { getRunWithEntry, getTopEntries, listBoards, removeEntry, submitRun } from "./store.ts";

const { base, post, settings } = await serve({
  databaseUrl: process.env.TEST_DATABASE_URL,
  runsPerMinute: 130,
  proxies: 1,
});
const NAME_LENGTH = { code: "name-length", params: { min: 2, max: 20 } };
const newKey = () => randomBytes(16).toString("hex");
const get = async (path: string): Promise<unknown> => (await fetch(`${base}api/${path}`)).json();
const dayAt = (ms: number) => new Date(ms).toISOString().slice(0, 10);

async function send(recording: unknown, key = newKey(), name = "Zoë") {
  const response = await post("api/runs", { recording, name, key });
  return {
    status: response.status,
    ...v.parse(v.looseObject({ id: v.optional(v.string(), "") }), await response.json()),
  };
}

async function call(method: string, path: string, key: string, body?: object): Promise<[number, unknown]> {
  const headers = { "carom-key": key, "content-type": "application/json" };
  const response = await fetch(`${base}api/${path}`, { method, headers, body: JSON.stringify(body) });
  return [response.status, await response.json()];
}

const db = await openDatabase(settings);
afterAll(() => db.destroy());
const removeAsHost = async (id: string) => removeEntry(db, (await getRunWithEntry(db, id))!.entry, "byHost");

/** Classic puzzles, from the lowest score up. */
const puzzlesByScore = (...seeds: number[]) =>
  seeds.map((seed) => playPuzzle({ mode: "classic" }, seed)).toSorted((a, b) => a.score - b.score);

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
  expect(await send(low.recording, key, "<b>李明</b>")).toMatchObject({
    status: 200,
    counts: false,
    rank: 1,
  });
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
    code: "run-copied",
  });
});

test("a command that changes nothing makes no new run", async () => {
  const [run, key] = [playReaction(3, 400), newKey()];
  const { id } = await send(run, key);
  expect(await send(withNoOpCommand(run))).toMatchObject({ status: 409 });
  expect(await send(withNoOpCommand(run), key)).toMatchObject({ status: 200, id });
  await removeAsHost(id);
  expect(await send(withNoOpCommand(run), key)).toMatchObject({ status: 409 });
});

test("of two who send one run at once, just one gets it", async () => {
  const { recording } = playPuzzle({ mode: "classic" }, 3);
  const answers = await Promise.all([send(recording), send(recording)]);
  expect(answers.map(({ status }) => status).toSorted((a, b) => a - b)).toEqual([200, 409]);
});

describe("a player", () => {
  const mine = async (key: string, board = "classic") =>
    (await call("GET", `boards/block-puzzle/${board}/mine`, key))[1];
  const notFound = { error: "That run is on no leaderboard", code: "run-not-found" };

  test("finds their own entry by their key", async () => {
    const [key, [run]] = [newKey(), puzzlesByScore(10)];
    expect(await mine(key)).toBeNull();
    const { id } = await send(run.recording, key);
    expect(await mine(key.toUpperCase())).toEqual({ id, name: "Zoë", score: run.score });
    expect(await mine("123")).toHaveProperty("error", expect.stringContaining("carom-key"));
  });

  test("renames all their entries and no other's, by asking or with a run", async () => {
    const [key, other, [low, high, others]] = [newKey(), newKey(), puzzlesByScore(11, 12, 13)];
    await send(high.recording, key);
    await send(playPuzzle({ mode: "compact" }, 11).recording, key);
    await send(others.recording, other);
    const entries = () => Promise.all([mine(key), mine(key, "compact"), mine(other)]);
    expect(await call("PUT", "player", key, { name: " Ana " })).toEqual([200, { name: "Ana" }]);
    expect(await entries()).toMatchObject([{ name: "Ana" }, { name: "Ana" }, { name: "Zoë" }]);
    expect(await send(low.recording, key, "Bo")).toMatchObject({ counts: false });
    expect(await call("PUT", "player", key, { name: "x" })).toEqual([
      422,
      { error: "A name has 2 to 20 characters", ...NAME_LENGTH },
    ]);
    expect(await entries()).toMatchObject([{ name: "Bo" }, { name: "Bo" }, { name: "Zoë" }]);
  });

  test("who improves can still be watched in the earlier run, until they remove the entry", async () => {
    const [key, [low, high]] = [newKey(), puzzlesByScore(14, 15)];
    const ids = [(await send(low.recording, key)).id, (await send(high.recording, key, "Ana")).id];
    expect(await get(`runs/${ids[0]}`)).toEqual({ name: "Ana", board: "classic", ...low });
    expect(await call("DELETE", `runs/${ids[1]}`, newKey())).toEqual([
      403,
      { error: "That run is another player's", code: "run-not-yours" },
    ]);
    expect(await call("DELETE", `runs/${ids[1]}`, key)).toEqual([200, { id: ids[1] }]);
    expect(await Promise.all([mine(key), ...ids.map((id) => get(`runs/${id}`))])).toEqual([
      null,
      notFound,
      notFound,
    ]);
  });

  test("may send again what they removed, and nobody else may", async () => {
    const [key, [low, high]] = [newKey(), puzzlesByScore(16, 17)];
    const { id } = await send(high.recording, key);
    await send(low.recording, key);
    await call("DELETE", `runs/${id}`, key);
    expect(await send(high.recording)).toMatchObject({ status: 409 });
    for (const { recording } of [low, high])
      expect(await send(recording, key)).toMatchObject({ counts: true });
    expect(await get(`runs/${id}`)).toMatchObject(high);
  });

  test("can't bring back what the host removed, even by an earlier run's link", async () => {
    const [key, [later, low, high]] = [newKey(), puzzlesByScore(18, 19, 20)];
    const { id } = await send(low.recording, key);
    await send(high.recording, key);
    await removeAsHost(id);
    expect([await mine(key), await get(`runs/${id}`)]).toEqual([null, notFound]);
    const next = await send(later.recording, key);
    expect(await call("DELETE", `runs/${next.id}`, key)).toEqual([200, { id: next.id }]);
    for (const { recording } of [low, high])
      expect(await send(recording, key)).toMatchObject({
        status: 409,
        error: "The host has removed this run",
        code: "run-removed",
      });
  });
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

    await removeAsHost(id);
    for (const { recording } of [first, third]) await send(recording, key);
    expect(await get(`boards/block-puzzle/daily-${day}`)).toEqual([]);
  });

  test("that its player removed takes only the same first attempt again", async () => {
    const [day, key] = [dayAt(Date.now() - 86_400_000), newKey()];
    const [first, second] = [0, 30].map((start) => daily(day, start).recording);
    const { id } = await send(first, key);
    await call("DELETE", `runs/${id}`, key);
    expect(await send(second, key)).toMatchObject({ counts: false, rank: null });
    expect(await send(first, key)).toMatchObject({ id, counts: true, rank: 1 });
  });

  test("is taken from when its date begins anywhere, until 48 hours after it ends in UTC", () => {
    const body = { ...daily("2026-03-01"), name: "Zoë", key: newKey() };
    const at = (time: string) => () => checkRun(body, Date.parse(time));
    expect(at("2026-02-28T09:59:59.999Z")).toThrow(
      expect.objectContaining({
        message: "The daily of 2026-03-01 has not begun",
        code: "daily-not-begun",
        params: { day: "2026-03-01" },
      }),
    );
    expect([at("2026-02-28T10:00Z")().day, at("2026-03-04T00:00Z")().day]).toEqual([
      "2026-03-01",
      "2026-03-01",
    ]);
    expect(at("2026-03-04T00:00:00.001Z")).toThrow(
      expect.objectContaining({
        message: "The daily of 2026-03-01 closed 48 hours after that day",
        code: "daily-closed",
        params: { day: "2026-03-01", hours: 48 },
      }),
    );
  });
});

const { recording: good } = playPuzzle({ mode: "compact" }, 9);
test.each([
  [
    /Input 1, .* against the rules/,
    { code: "run-illegal" },
    { ...good, inputs: [good.inputs[0], ...good.inputs] },
  ],
  [/unfinished/, { code: "run-unfinished" }, { ...good, inputs: good.inputs.slice(0, 2) }],
  [
    /unranked/,
    { code: "run-unranked" },
    { ...good, inputs: [{ at: 0, seat: 0, command: { type: "hint" } }, ...good.inputs] },
  ],
  [/unranked/, { code: "run-unranked" }, playPuzzle({ mode: "relaxed" }, 1).recording],
  [
    /not the seed/,
    { code: "run-illegal" },
    playPuzzle({ mode: "daily", day: dayAt(Date.now()) }, 1).recording,
  ],
  [
    /no day 2026-02-30/,
    { code: "run-illegal" },
    playPuzzle({ mode: "daily", day: "2026-02-30" }, 1).recording,
  ],
  [
    /version 99/,
    { code: "run-rules-version", params: { version: 99, expected: puzzle.version } },
    { ...good, version: 99 },
  ],
  [/no leaderboards/, { code: "no-leaderboard" }, { ...good, game: "air-hockey" }],
  [
    /at most 100000/,
    { code: "run-too-many-inputs", params: { max: 100_000 } },
    { ...good, inputs: Array(100_001).fill(0) },
  ],
  [
    /30 minutes/,
    { code: "run-too-long", params: { maxMinutes: 30 } },
    { ...playReaction(5, 200), endedAt: 1e12 },
  ],
  [/Bad run at recording/, { code: "bad-request" }, "tape"],
])("a run is refused with %s", async (message, fields, recording) => {
  const response = await post("api/runs", { recording, name: "Zoë", key: newKey() });
  const body: unknown = await response.json();
  expect([response.status, body]).toMatchObject([422, fields]);
  expect(body).toHaveProperty("error", expect.stringMatching(message));
});

test("carrom's daily ranks the fewest strokes first, and allows time to think", async () => {
  const day = dayAt(Date.now());
  const runs = [0, 1].map((start) => playCarromDaily(day, start)).toSorted((a, b) => b.score - a.score);
  for (const { recording, score } of runs)
    expect(await send(recording)).toMatchObject({ status: 200, score });
  expect(await get(`boards/carrom/daily-${day}`)).toMatchObject(
    runs.toReversed().map(({ score }) => ({ score })),
  );
});

const gzip = { "content-encoding": "gzip" };
const BAD_REQUEST = { code: "bad-request" };
const TOO_LARGE = { code: "too-large", params: { maxBytes: 8 * 2 ** 20 } };
const valid = { recording: good, name: "Zoë", key: newKey() };
test.each([
  ["a short name", 422, NAME_LENGTH, "A name has 2 to 20 characters", { ...valid, name: "x" }, {}],
  ["a short key", 422, BAD_REQUEST, "Bad run at key: A key is 32 hex digits", { ...valid, key: "123" }, {}],
  ["no body", 400, BAD_REQUEST, "The request has no body", "", {}],
  ["cut JSON", 422, BAD_REQUEST, "The request is cut short, or is not JSON", "{", {}],
  [
    "Latin-1",
    422,
    BAD_REQUEST,
    "The request is not UTF-8 text",
    Buffer.from(JSON.stringify(valid), "latin1"),
    {},
  ],
  ["9 MB", 413, TOO_LARGE, "The run is over the limit of 8 MB", Buffer.alloc(9e6, " "), {}],
  [
    "9 MB, gzipped",
    413,
    TOO_LARGE,
    "The run is over the limit of 8 MB",
    gzipSync(Buffer.alloc(9e6, " ")),
    gzip,
  ],
  [
    "bad gzip",
    400,
    BAD_REQUEST,
    "The request can't be unpacked: it is cut short, or is not gzip",
    "{}",
    gzip,
  ],
  [
    "an unknown packing",
    415,
    BAD_REQUEST,
    "A request must be plain, or packed with gzip, deflate or br",
    "{}",
    { "content-encoding": "zip" },
  ],
])("a request with %s is refused in plain words", async (_, status, fields, error, body, headers) => {
  const answer = await post("api/runs", body, headers);
  expect([answer.status, await answer.json()]).toEqual([status, { error, ...fields }]);
});

test("a player's runs are limited before their network's, and a run without the header counts for the network", async () => {
  const body = gzipSync(JSON.stringify(valid));
  async function refusals(times: number, headers: object) {
    const answers = [];
    for (let k = 0; k < times; k++) {
      const answer = await post("api/runs", body, { ...gzip, ...headers, "x-forwarded-for": "10.1.1.1" });
      if (!answer.ok) answers.push([answer.status, await answer.json()]);
    }
    return answers;
  }
  expect(await refusals(121, { "carom-key": valid.key })).toEqual([
    [
      429,
      {
        error: "You have sent over 120 runs in a minute. Wait a little",
        code: "player-rate-limit",
        params: { limit: 120, what: "runs" },
      },
    ],
  ]);
  expect(await refusals(11, {})).toEqual([
    [
      429,
      {
        error: "Your network has sent over 130 runs in a minute. Wait a little",
        code: "network-rate-limit",
        params: { limit: 130, what: "runs" },
      },
    ],
  ]);
});

const dartsRun = (id: string, board: string, score = 0): CheckedRun => ({
  game: "darts",
  version: 1,
  board,
  id,
  player: id,
  name: "Zoë",
  copyKey: null,
  day: null,
  score,
  sortKey: score,
  recording: "",
});

test("a board shows its top 100, and of equals the earlier first", async () => {
  for (let k = 0; k < 102; k++) await submitRun(db, dartsRun(`run-${k}`, "501", k >> 1), k);
  const ids = (await getTopEntries(db, dartsRun("", "501"))).map(({ id }) => id);
  expect([ids.length, ...ids.slice(0, 3)]).toEqual([100, "run-100", "run-101", "run-98"]);
});

test("the dailies of the latest 14 days are listed, however many a day has and whenever they opened", async () => {
  const days = Array.from({ length: 16 }, (_, k) => `2026-03-${26 - k}`);
  // The ids don't contain the day: the store must use the run's.
  const runs = days.flatMap((day, k) =>
    [`mouse-${k}`, `touch-${k}`].map((board) => ({ ...dartsRun(board, board), day })),
  );
  for (const [k, run] of runs.entries()) await submitRun(db, run, k);
  const listed = await listBoards(db, "darts", 1);
  const latest = runs.slice(0, 28).map(({ board }) => board);
  expect(listed.filter((board) => board !== "501")).toEqual(latest.toReversed());
});
