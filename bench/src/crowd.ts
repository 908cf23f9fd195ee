// A school behind one address, on a server's default limits.
import { randomBytes } from "node:crypto";
import { setTimeout as delay } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { findRoom, listRooms, takeSeat } from "@carom/air-hockey/client";
import { finishedRun } from "../../e2e/runs.ts";
import { launchArcade } from "../../e2e/server.ts";
import { ROOT } from "./bundle.ts";
import { type Seat, seatAt, wave } from "./hockey/load.ts";
import { percentile, rounded, type Table } from "./suite.ts";

const PLAYERS = 300;
/** Longer than the minute over which requests are counted. */
const LOBBY_MS = 65_000;
const PLAY_MS = 20_000;
const POLL_MS = 1500;
const RUN_EVERY_MS = 20_000;
/** As long as the page waits. */
const RUN_TIMEOUT_MS = 30_000;
const FLOOD_IN_FLIGHT = 20;
const LONGEST_RUN = 100_000;

const newKey = (): string => randomBytes(16).toString("hex");

/** Times requests by their kind, and counts those that fail or that the page would give up on. */
class Tally {
  readonly #kinds = new Map<string, { times: number[]; refused: number; late: number }>();

  async time<T>(kind: string, request: () => Promise<T>): Promise<T | undefined> {
    const row = this.#kinds.get(kind) ?? { times: [], refused: 0, late: 0 };
    this.#kinds.set(kind, row);
    const start = performance.now();
    const answer = await request().catch((error: unknown) => {
      row[error instanceof Error && error.name === "TimeoutError" ? "late" : "refused"]++;
      return undefined;
    });
    row.times.push(performance.now() - start);
    return answer;
  }

  get table(): Table {
    const table: Table = {};
    for (const [kind, { times, refused, late }] of this.#kinds) {
      const [median, worst] = [0.5, 1].map((share) => rounded(percentile(times, share)));
      table[kind] = {
        requests: times.length,
        refused,
        "timed out": late,
        "ms, median": median,
        "ms, worst": worst,
      };
    }
    return table;
  }
}

const packed = (recording: unknown, key: string): Uint8Array<ArrayBuffer> =>
  new Uint8Array(gzipSync(JSON.stringify({ recording, name: "Player", key })));

/** It rejects unless the run is checked: taken, or found to be unranked. */
async function send(base: string, body: Uint8Array<ArrayBuffer>, key: string, address = ""): Promise<void> {
  const headers = { "content-encoding": "gzip", "carom-key": key, "x-forwarded-for": address };
  const answer = await fetch(`${base}api/runs`, {
    method: "POST",
    headers,
    body,
    signal: AbortSignal.timeout(RUN_TIMEOUT_MS),
  });
  const text = await answer.text();
  if (!answer.ok && !text.includes("unranked")) throw new Error(text);
}

/** All sit in lobbies, then each makes a room, and half move to a neighbour's to play. All send their runs at once. */
async function school(tally: Tally): Promise<void> {
  const { child, base } = await launchArcade(ROOT);
  const keys = Array.from({ length: PLAYERS }, newKey);
  let seed = 0;
  const sendRuns = (kind: string): Promise<unknown> =>
    Promise.all(
      keys
        .map((key) => ({ key, body: packed(finishedRun(++seed).recording, key) }))
        .map(({ key, body }) => tally.time(kind, () => send(base, body, key))),
    );

  const endMs = performance.now() + LOBBY_MS;
  async function repeat(everyMs: number, work: () => Promise<unknown>): Promise<void> {
    while (performance.now() < endMs)
      await Promise.all([work(), delay(Math.min(everyMs, endMs - performance.now()))]);
  }
  const polling = keys.map(async (key, k) => {
    await delay((k * POLL_MS) / PLAYERS);
    await repeat(POLL_MS, () => tally.time("List the rooms", () => listRooms(base, key)));
  });
  await Promise.all([...polling, repeat(RUN_EVERY_MS, () => sendRuns("Send a run"))]);

  const codes = await Promise.all(
    keys.map((key) =>
      tally.time("Make a room", () => findRoom(base, { type: "create", title: "", password: "", key })),
    ),
  );
  const seats: Seat[] = [];
  await Promise.all(
    keys.map((key, k) =>
      tally.time("Take a seat", async () =>
        seats.push(seatAt(await takeSeat(base, codes[k - (k % 2)] ?? "", key))),
      ),
    ),
  );
  const waving = setInterval(() => wave(seats), 16);
  await Promise.all([delay(PLAY_MS), sendRuns(`Send a run during ${PLAYERS / 2} matches`)]);
  clearInterval(waving);
  const dropped = seats.filter(({ steps, room }) => steps === 0 || !room.connection.isOpen).length;
  child.kill("SIGKILL");
  if (dropped > 0) throw new Error(`${dropped} players were dropped from their matches`);
}

/** One address keeps the longest runs in flight, each under a new key, while another sends ordinary ones. */
async function flood(tally: Tally): Promise<void> {
  const { child, base } = await launchArcade(ROOT, { PROXIES: 1 });
  const { recording } = finishedRun(0);
  const hints = Array.from({ length: LONGEST_RUN - recording.inputs.length }, () => ({
    at: 0,
    seat: 0,
    command: { type: "hint" },
  }));
  const long = packed({ ...recording, inputs: [...hints, ...recording.inputs] }, newKey());
  const sendLong = (): Promise<void> => send(base, long, newKey(), "192.0.2.1");
  for (let k = 0; k < 12; k++) await tally.time("A run of 100,000 inputs, alone", sendLong);

  const over = new AbortController();
  const flooding = Array.from({ length: FLOOD_IN_FLIGHT }, async () => {
    while (!over.signal.aborted) await tally.time(`The same, ${FLOOD_IN_FLIGHT} in flight`, sendLong);
  });
  for (let seed = 1; seed <= 12; seed++) {
    const key = newKey();
    const body = packed(finishedRun(seed).recording, key);
    await tally.time("Another address's run meanwhile", () => send(base, body, key, "192.0.2.2"));
  }
  over.abort();
  await Promise.all(flooding);
  child.kill("SIGKILL");
}

export async function crowd(): Promise<Table> {
  const tally = new Tally();
  await school(tally);
  await flood(tally);
  return tally.table;
}
