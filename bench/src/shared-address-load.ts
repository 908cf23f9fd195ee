// Many players behind one IP address, as in a school, against a server with the default rate limits.
import { randomBytes } from "node:crypto";
import { setTimeout as delay } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import * as airHockey from "@carom/air-hockey/rules";
import { createRoom, type LobbyAccess, listRooms } from "@carom/netplay/client";
import { finishedRun } from "../../e2e/runs.ts";
import { launchArcade } from "../../e2e/server.ts";
import { ROOT } from "./bundle.ts";
import { HockeyMember, keepMoving } from "./hockey/load.ts";
import { percentile, type ResultTable, roundFigure } from "./suite.ts";

const PLAYERS = 300;
/** Longer than the rate limiter's one-minute window. */
const LOBBY_MS = 65_000;
const PLAY_MS = 20_000;
const POLL_MS = 1500;
const RUN_EVERY_MS = 20_000;
/** The same timeout as the page uses. */
const RUN_TIMEOUT_MS = 30_000;
const FLOOD_IN_FLIGHT = 20;
const MAX_RUN_INPUTS = 100_000;

const createKey = (): string => randomBytes(16).toString("hex");

/** Times requests by kind, and counts those that are refused or time out. */
class RequestStats {
  readonly #kinds = new Map<string, { times: number[]; refused: number; timedOut: number }>();

  async time<T>(kind: string, request: () => Promise<T>): Promise<T | undefined> {
    const row = this.#kinds.get(kind) ?? { times: [], refused: 0, timedOut: 0 };
    this.#kinds.set(kind, row);
    const start = performance.now();
    const response = await request().catch((error: unknown) => {
      row[error instanceof Error && error.name === "TimeoutError" ? "timedOut" : "refused"]++;
      return undefined;
    });
    row.times.push(performance.now() - start);
    return response;
  }

  get table(): ResultTable {
    const table: ResultTable = {};
    for (const [kind, { times, refused, timedOut }] of this.#kinds) {
      const [median, worst] = [0.5, 1].map((fraction) => roundFigure(percentile(times, fraction)));
      table[kind] = {
        requests: times.length,
        refused,
        "timed out": timedOut,
        "ms, median": median,
        "ms, worst": worst,
      };
    }
    return table;
  }
}

const gzipRun = (recording: unknown, key: string): Uint8Array<ArrayBuffer> =>
  new Uint8Array(gzipSync(JSON.stringify({ recording, name: "Player", key })));

/** Rejects unless the server verified the run, and either accepted it or found it unranked. */
async function submitRun(
  base: string,
  body: Uint8Array<ArrayBuffer>,
  key: string,
  address = "",
): Promise<void> {
  const headers = { "content-encoding": "gzip", "carom-key": key, "x-forwarded-for": address };
  const response = await fetch(`${base}api/runs`, {
    method: "POST",
    headers,
    body,
    signal: AbortSignal.timeout(RUN_TIMEOUT_MS),
  });
  const text = await response.text();
  if (!response.ok && !text.includes("unranked")) throw new Error(text);
}

/**
 * All players poll the lobby. Then each creates a room, and half join a neighbour's to play. Runs are
 * submitted by all players at once.
 */
async function simulateSchool(stats: RequestStats): Promise<void> {
  const { child, base } = await launchArcade(ROOT);
  const keys = Array.from({ length: PLAYERS }, createKey);
  const accessOf = (key: string): LobbyAccess => ({ base, game: airHockey, key });
  let seed = 0;
  const sendRuns = (kind: string): Promise<unknown> =>
    Promise.all(
      keys
        .map((key) => ({ key, body: gzipRun(finishedRun(++seed).recording, key) }))
        .map(({ key, body }) => stats.time(kind, () => submitRun(base, body, key))),
    );

  const endMs = performance.now() + LOBBY_MS;
  async function repeat(everyMs: number, work: () => Promise<unknown>): Promise<void> {
    while (performance.now() < endMs)
      await Promise.all([work(), delay(Math.min(everyMs, endMs - performance.now()))]);
  }
  const polling = keys.map(async (key, k) => {
    await delay((k * POLL_MS) / PLAYERS);
    await repeat(POLL_MS, () => stats.time("List the rooms", () => listRooms(accessOf(key))));
  });
  await Promise.all([...polling, repeat(RUN_EVERY_MS, () => sendRuns("Send a run"))]);

  const codes = await Promise.all(
    keys.map((key) => stats.time("Make a room", () => createRoom(accessOf(key)))),
  );
  const players: HockeyMember[] = [];
  const stopMoving = keepMoving(players);
  await Promise.all(
    keys.map((key, k) =>
      stats.time("Take a seat", async () =>
        players.push(await new HockeyMember().join(accessOf(key), codes[k - (k % 2)] ?? "")),
      ),
    ),
  );
  await Promise.all([delay(PLAY_MS), sendRuns(`Send a run during ${PLAYERS / 2} matches`)]);
  stopMoving();
  const dropped = players.filter(({ playedMs, client }) => playedMs === 0 || !client?.isOpen).length;
  child.kill("SIGKILL");
  if (dropped > 0) throw new Error(`${dropped} players were dropped from their matches`);
}

/**
 * One address keeps many maximum-length runs in flight, each with a new key, while another sends normal runs.
 */
async function simulateFlood(stats: RequestStats): Promise<void> {
  const { child, base } = await launchArcade(ROOT, { PROXIES: 1 });
  const { recording } = finishedRun(0);
  const hints = Array.from({ length: MAX_RUN_INPUTS - recording.inputs.length }, () => ({
    at: 0,
    seat: 0,
    command: { type: "hint" },
  }));
  const longRun = gzipRun({ ...recording, inputs: [...hints, ...recording.inputs] }, createKey());
  const sendLong = (): Promise<void> => submitRun(base, longRun, createKey(), "192.0.2.1");
  for (let k = 0; k < 12; k++) await stats.time("A run of 100,000 inputs, alone", sendLong);

  const stopFlood = new AbortController();
  const flooding = Array.from({ length: FLOOD_IN_FLIGHT }, async () => {
    while (!stopFlood.signal.aborted) await stats.time(`The same, ${FLOOD_IN_FLIGHT} in flight`, sendLong);
  });
  for (let seed = 1; seed <= 12; seed++) {
    const key = createKey();
    const body = gzipRun(finishedRun(seed).recording, key);
    await stats.time("Another address's run meanwhile", () => submitRun(base, body, key, "192.0.2.2"));
  }
  stopFlood.abort();
  await Promise.all(flooding);
  child.kill("SIGKILL");
}

export async function measureSharedAddress(): Promise<ResultTable> {
  const stats = new RequestStats();
  await simulateSchool(stats);
  await simulateFlood(stats);
  return stats.table;
}
