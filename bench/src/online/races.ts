// Many full races on one server. The racers send what real ones would, as often, and draw nothing.
import { setTimeout as delay } from "node:timers/promises";
import * as aimTrainer from "@carom/aim-trainer/rules";
import * as blockPuzzle from "@carom/block-puzzle/rules";
import { type Input, Session } from "@carom/engine";
import { type OnlineGame, type ServerMessage, seatRangeOf, setupsOf } from "@carom/netplay";
import { createRoom, type LobbyAccess } from "@carom/netplay/client";
import { percentile, type ResultTable, roundFigure } from "../suite.ts";
import { accessTo, LightClient } from "./light-client.ts";
import { actInTurn, type LoadServer, WARM_UP_MS, withServer } from "./load-run.ts";

/** As in a real racer's client: the time between batches with commands and without, and between pings. */
const BATCH_MS = { busy: 50, idle: 200 };
const PING_MS = 1000;
const RUN_MS = 30_000;

interface Race {
  game: OnlineGame;
  mode: string;
  roomCounts: number[];
  /** A whole run, which every racer in a room then plays. */
  play(seed: number): readonly Pick<Input<unknown>, "at" | "command">[];
}

const RACES: Record<string, Race> = {
  // Tracking is the drill with the most commands: one in every frame.
  aim: {
    game: aimTrainer,
    mode: "tracking",
    roomCounts: [1, 10, 25],
    play: () =>
      Array.from({ length: (60 * RUN_MS) / 1000 - 1 }, (_, frame) => {
        const at = Math.round((1000 * (frame + 1)) / 60);
        const [x, y] = [Math.sin(frame / 20), Math.cos(frame / 30)].map((share) => Math.round(1000 * share));
        return { at, command: { type: "aim", x, y, seen: at - 8 } };
      }),
  },
  // A piece every two seconds, in the next place where one fits. The board is 12 × 12, and the tray holds 4.
  puzzle: {
    game: blockPuzzle,
    mode: "classic",
    roomCounts: [1, 25, 100],
    play(seed) {
      const session = new Session(blockPuzzle.rules, { mode: "classic" }, seed);
      for (let k = 0; !session.status.over; k++) {
        session.advanceTo(2000 * (session.inputs.length + 1));
        session.send({
          type: "place",
          slot: k % 4,
          row: Math.floor(k / 48) % 12,
          col: Math.floor(k / 4) % 12,
        });
      }
      return session.inputs;
    },
  },
};

class Racer {
  client: LightClient | undefined;
  roundTripsMs: number[] = [];
  refusals = 0;
  readonly #play: Race["play"];
  #inputs: ReturnType<Race["play"]> = [];
  /** The local time at which the race began. Absent while none is being played. */
  #startedAt: number | undefined;
  #sentCount = 0;
  #sentMs = 0;

  constructor(play: Race["play"]) {
    this.#play = play;
  }

  get isRacing(): boolean {
    return this.#startedAt !== undefined;
  }

  /** Resolves once it is in the room. */
  async join(access: LobbyAccess, code: string): Promise<void> {
    await new Promise((resolve, reject) => {
      LightClient.join(access, code, (message) =>
        message[0] === "welcome" ? resolve(undefined) : this.#receive(message),
      ).then((client) => (this.client = client), reject);
    });
  }

  sendBatch(): void {
    if (this.#startedAt === undefined) return;
    const nowMs = Math.floor(performance.now() - this.#startedAt);
    const commands: [number, unknown][] = [];
    for (let k = this.#sentCount; this.#inputs[k]?.at <= nowMs; k++)
      commands.push([this.#inputs[k].at, this.#inputs[k].command]);
    if (commands.length === 0 && nowMs - this.#sentMs < BATCH_MS.idle) return;
    this.client?.send("input", [this.#sentCount, nowMs, commands]);
    this.#sentCount += commands.length;
    this.#sentMs = nowMs;
  }

  #receive([type, payload]: ServerMessage): void {
    if (type === "pong") this.roundTripsMs.push(performance.now() - payload);
    else if (type === "refused") this.refusals++;
    else if (type === "sync") this.#inputs = this.#play(payload.recording.seed);
    else if (type === "room" && payload.match?.phase !== "playing") this.#startedAt = undefined;
    else if (type === "room") this.#startedAt ??= performance.now() - (payload.match?.nowMs ?? 0);
  }
}

async function measureRooms(
  { base, measure }: LoadServer,
  race: Race,
  rooms: number,
): Promise<ResultTable[string]> {
  const { game, mode } = race;
  const index = setupsOf(game.online).findIndex(
    (setup) => JSON.stringify(setup) === JSON.stringify({ mode }),
  );
  const runs = new Map<number, ReturnType<Race["play"]>>();
  const play: Race["play"] = (seed) => runs.get(seed) ?? runs.set(seed, race.play(seed)).get(seed) ?? [];
  const racers: Racer[] = [];
  for (let k = 0; k < rooms; k++) {
    const accesses = Array.from({ length: seatRangeOf(game.online).max }, () => accessTo(base, game));
    const code = await createRoom(accesses[0]);
    const members = accesses.map(() => new Racer(play));
    await Promise.all(members.map((racer, seat) => racer.join(accesses[seat], code)));
    members[0].client?.send("control", { type: "setup", index });
    racers.push(...members);
  }
  await delay(1000);
  const stops = [
    actInTurn(racers, BATCH_MS.busy, (racer) => racer.sendBatch()),
    actInTurn(racers, PING_MS, ({ client }) => client?.send("ping", performance.now())),
  ];
  for (const { client } of racers) client?.getReady();
  await delay(WARM_UP_MS);
  for (const racer of racers) racer.roundTripsMs = [];
  const { costs } = await measure();
  for (const stop of stops) stop();
  const racing = racers.filter(({ isRacing, client }) => isRacing && client?.isOpen).length;
  for (const { client } of racers) client?.close();
  return {
    racers: racing,
    refused: racers.reduce((sum, { refusals }) => sum + refusals, 0),
    "ping, ms, 99th": roundFigure(
      percentile(
        racers.flatMap(({ roundTripsMs }) => roundTripsMs),
        0.99,
      ),
    ),
    ...costs,
  };
}

export async function measureRaces(): Promise<ResultTable> {
  const table: ResultTable = {};
  for (const [name, race] of Object.entries(RACES)) {
    for (const rooms of race.roomCounts)
      table[`${name}, ${rooms} rooms`] = await withServer((server) => measureRooms(server, race, rooms));
  }
  return table;
}
