// Many matches on one server, and many spectators of one. Each player sends 60 moves a second, and draws nothing.
import { setTimeout as delay } from "node:timers/promises";
import { online, rules } from "@carom/air-hockey/rules";
import type { InputBatch, ServerMessage } from "@carom/netplay";
import { createRoom, type LobbyAccess } from "@carom/netplay/client";
import { accessTo, LightClient } from "../online/light-client.ts";
import { actInTurn, type LoadServer, WARM_UP_MS, withServer } from "../online/load-run.ts";
import { percentile, type ResultTable, roundFigure } from "../suite.ts";

const GAME = { rules, online };
const MATCH_COUNTS = (process.env.LOAD_MATCHES ?? "100,200,300,400").split(",").map(Number);
const FRAME_MS = 1000 / 60;
/** A real player's client pings five times a second, or once while it batches its moves. */
const FRAMES_PER_PING = { unbatched: 12, batched: 60 };
/** A move is for this long after the last report, which makes it arrive about on time. */
const LEAD_MS = 20;
/** Matches start one after another, so that they don't all serve at once. */
const START_SPACING_MS = 2;
const SPECTATORS = 50;
/** How much of the match the spectators have missed, and are sent when they join. */
const MISSED_MS = 120_000;

/** A player who waves their mallet and is ready for every match, or a spectator. */
export class HockeyMember {
  client: LightClient | undefined;
  /** These count up from the last `resetCounts`. */
  gapsMs: number[] = [];
  roundTripsMs: number[] = [];
  playedMs = 0;
  moves = 0;
  /** The least time between batches of moves, as the server asks. */
  batchMs = 0;
  /** The local time at which the match so far arrived. */
  syncedAt: number | undefined;
  readonly #phase = 2 * Math.PI * Math.random();
  #id = "";
  /** The sign of y in a player's half, while their match is being played. Otherwise 0. */
  #side = 0;
  #sequence = 0;
  readonly #unsent: InputBatch[2] = [];
  #matchMs = 0;
  #reportedAt: number | undefined;
  #isHeldBack: boolean;

  /** One who is held back presses Ready only on `release`. */
  constructor({ isHeldBack = false } = {}) {
    this.#isHeldBack = isHeldBack;
  }

  release(): void {
    this.#isHeldBack = false;
    this.client?.getReady();
  }

  async join(access: LobbyAccess, code: string): Promise<this> {
    this.client = await LightClient.join(access, code, (message) => this.#receive(message));
    return this;
  }

  resetCounts(): void {
    this.gapsMs = [];
    this.roundTripsMs = [];
    this.playedMs = this.moves = 0;
  }

  /** Plays a frame. The mallet swings about a point `centreY` from the centre line, by `reachY`. */
  move(centreY = 500, reachY = 400): void {
    if (this.#side === 0) return;
    const [at, angle] = [this.#matchMs + LEAD_MS, this.#sequence / 9 + this.#phase];
    const x = Math.round(300 * Math.sin(angle));
    const y = Math.round((centreY + reachY * Math.cos(1.3 * angle)) * this.#side);
    this.#sequence++;
    if (this.#unsent.push([at, [x, y]]) * FRAME_MS >= this.batchMs)
      this.client?.send("input", [this.#sequence - this.#unsent.length, at, this.#unsent.splice(0)]);
    if (this.#sequence % FRAMES_PER_PING[this.batchMs > 0 ? "batched" : "unbatched"] === 0)
      this.client?.send("ping", performance.now());
    this.moves++;
  }

  #receive([type, payload]: ServerMessage): void {
    const now = performance.now();
    if (type === "report") {
      if (this.#reportedAt !== undefined) this.gapsMs.push(now - this.#reportedAt);
      this.playedMs += Math.max(0, payload[0] - this.#matchMs);
      [this.#reportedAt, this.#matchMs] = [now, payload[0]];
    } else if (type === "pong") this.roundTripsMs.push(now - payload);
    else if (type === "welcome") this.#id = payload;
    else if (type === "record") this.client?.send("control", { type: "recorded", matchId: payload.id });
    else if (type === "sync") [this.syncedAt, this.#matchMs] = [now, payload.recording.endedAt];
    else if (type === "room") {
      const { match, seats, members } = payload;
      this.batchMs = payload.batchMs;
      const seat = match?.phase === "playing" ? match.players.findIndex(({ id }) => id === this.#id) : -1;
      this.#side = seat < 0 ? 0 : 1 - 2 * seat;
      if (match?.phase === "paused") this.client?.send("ping", now);
      if (match && match.phase !== "over") return;
      // The wait for the next match is no gap between reports. A pause is one.
      this.#reportedAt = undefined;
      if (
        !this.#isHeldBack &&
        seats.includes(this.#id) &&
        members.some(({ id, isReady }) => id === this.#id && !isReady)
      )
        this.client?.getReady();
    }
  }
}

/** Calls `move` on each player 60 times a second. Returns the way to stop. */
export const keepMoving = (
  players: readonly HockeyMember[],
  move = (player: HockeyMember): void => player.move(),
): (() => void) => actInTurn(players, FRAME_MS, move);

/** Starts matches, adds their players to `players`, and returns the rooms' codes. */
async function startMatches(base: string, count: number, players: HockeyMember[]): Promise<string[]> {
  const codes: string[] = [];
  const guests: HockeyMember[] = [];
  // No match starts until all have connected, since a busy server accepts only one socket in each turn of its event loop.
  while (codes.length < count) {
    const access = accessTo(base, GAME);
    const code = await createRoom(access);
    codes.push(code);
    players.push(await new HockeyMember().join(access, code));
    guests.push(await new HockeyMember({ isHeldBack: true }).join(accessTo(base, GAME), code));
  }
  await delay(500);
  players.push(...guests);
  for (const guest of guests) {
    guest.release();
    await delay(START_SPACING_MS);
  }
  return codes;
}

function gapColumnsOf(members: readonly HockeyMember[]): ResultTable[string] {
  const gapsMs = members.flatMap((member) => member.gapsMs);
  return {
    "ms between reports, 99th": roundFigure(percentile(gapsMs, 0.99)),
    longest: roundFigure(gapsMs.reduce((longest, ms) => Math.max(longest, ms), 0)),
  };
}

async function measureMatches({ base, measure }: LoadServer, matches: number): Promise<ResultTable[string]> {
  const players: HockeyMember[] = [];
  const stop = keepMoving(players);
  await startMatches(base, matches, players);
  await delay(WARM_UP_MS);
  for (const player of players) player.resetCounts();
  const { ms, costs } = await measure();
  stop();
  for (const { client } of players) client?.close();
  return {
    "slowest match, × real time": roundFigure(Math.min(...players.map(({ playedMs }) => playedMs)) / ms),
    ...gapColumnsOf(players),
    "ping, ms, 99th": roundFigure(
      percentile(
        players.flatMap(({ roundTripsMs }) => roundTripsMs),
        0.99,
      ),
    ),
    "moves a second": roundFigure(
      (1000 * players.reduce((sum, { moves }) => sum + moves, 0)) / players.length / ms,
    ),
    "ms between batches": players[0].batchMs,
    ...costs,
  };
}

export async function measureServerLoad(): Promise<ResultTable> {
  const table: ResultTable = {};
  for (const matches of MATCH_COUNTS)
    table[`${matches} matches`] = await withServer((server) => measureMatches(server, matches));
  return table;
}

/** One match is played alone, then all its spectators join at once, and then they watch. */
export const measureSpectators = (): Promise<ResultTable> =>
  withServer(async ({ base, measure }) => {
    const players: HockeyMember[] = [];
    // The mallets keep away from the puck, so that the match lasts.
    const stop = keepMoving(players, (player) => player.move(800, 100));
    const [code] = await startMatches(base, 1, players);
    const startMs = performance.now();
    const measureGaps = async (members: HockeyMember[]): Promise<ResultTable[string]> => {
      for (const member of members) member.resetCounts();
      const { costs } = await measure();
      return { ...gapColumnsOf(members), ...costs };
    };
    await delay(WARM_UP_MS);
    const alone = await measureGaps(players);
    await delay(Math.max(0, startMs + MISSED_MS - performance.now()));

    for (const player of players) player.resetCounts();
    const joinMs = performance.now();
    const spectators = await Promise.all(
      Array.from({ length: SPECTATORS }, () => new HockeyMember().join(accessTo(base, GAME), code)),
    );
    await delay(WARM_UP_MS);
    const joining = {
      ...gapColumnsOf(players),
      "ms until all have the match": Math.round(
        Math.max(...spectators.map(({ syncedAt }) => syncedAt ?? Infinity)) - joinMs,
      ),
      "kB to each": Math.round(
        Math.max(...spectators.map(({ client }) => client?.bytesReceived ?? 0)) / 1000,
      ),
    };
    const watching = await measureGaps([...players, ...spectators]);
    stop();
    for (const { client } of [...players, ...spectators]) client?.close();
    return { "no spectators": alone, [`${SPECTATORS} join`]: joining, [`${SPECTATORS} watch`]: watching };
  });
