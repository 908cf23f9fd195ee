import { createRandom, type Random, randomIntBelow } from "@carom/engine";
import * as v from "valibot";
import { type MatchRecord, toMatchRecord } from "../match-record.ts";
import type { OnlineGame } from "../online.ts";
import type { Timing } from "../room/match.ts";
import { Room, type RoomOptions } from "../room/room.ts";
import { roomSnapshotSchema } from "../room/snapshot.ts";
import { Scheduler } from "./scheduler.ts";
import { SimulatedClient, type SimulatedClientOptions } from "./simulated-client.ts";

const ROOM_TICK_MS = 16;

/** Options for `new Simulation`. */
export interface SimulationOptions extends Partial<Timing> {
  /** Decides the network's delays, the matches' seeds and the players' choices. */
  seed?: number;
  isQuick?: boolean;
  /** Called after each of the room's ticks. */
  onTick?: () => void;
}

/** One `Room` and its clients on a simulated network, in simulated time. The same seed gives the same run. */
export class Simulation<Setup, State, Command, Event> {
  /** Replaced by `restart`. */
  room: Room;
  readonly clients: SimulatedClient<Setup, State, Command, Event>[] = [];
  /** The records that the room could not deliver. */
  readonly undelivered: MatchRecord[] = [];
  readonly #game: OnlineGame<Setup, State, Command, Event>;
  readonly #scheduler = new Scheduler();
  readonly #random: Random;
  readonly #roomOptions: RoomOptions;
  #isDown = false;

  constructor(
    game: OnlineGame<Setup, State, Command, Event>,
    {
      seed = 1,
      isQuick = false,
      returnMs = 30_000,
      resumeCountdownMs = 3000,
      onTick,
    }: SimulationOptions = {},
  ) {
    this.#game = game;
    this.#random = createRandom(seed);
    let matchCount = 0;
    this.#roomOptions = {
      game,
      code: "ROOM",
      returnMs,
      resumeCountdownMs,
      now: () => this.now,
      date: () => Math.floor(this.now),
      newMatch: () => ({ id: `match-${++matchCount}`, seed: randomIntBelow(this.#random, 2 ** 32) }),
      onUndelivered: (record) => this.undelivered.push(toMatchRecord(game.online, record)),
    };
    this.room = new Room(this.#roomOptions, { title: "", isQuick });
    this.#scheduler.every(ROOM_TICK_MS, () => {
      if (this.#isDown) return;
      this.room.tick();
      onTick?.();
    });
  }

  /** The server's clock, in milliseconds from 0. */
  get now(): number {
    return this.#scheduler.now;
  }

  /** The server's state of the match, or in a race of one seat's run. */
  stateOf(seat = 0): State {
    const sessions = this.room.match?.authority.sessions;
    if (!sessions) throw new Error("No match has started");
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- the room runs this game's rules
    return sessions[this.#game.online.kind === "race" ? seat : 0].state as State;
  }

  /** Opens a page, and runs until it is in the room or has been refused. An id that is there already is a second tab. */
  async join(
    id: string,
    options: SimulatedClientOptions<State, Command> = {},
  ): Promise<SimulatedClient<Setup, State, Command, Event>> {
    const openRoom = (): Room | undefined => (this.#isDown ? undefined : this.room);
    const world = { game: this.#game, scheduler: this.#scheduler, random: this.#random, openRoom };
    const page = new SimulatedClient(id, world, options);
    this.clients.push(page);
    void page.client.join();
    await this.runUntil(() => page.client.view.connection !== "joining");
    return page;
  }

  /** Presses Ready on these pages, or else on all, and runs until the match is being played. */
  async startMatch(
    pages: readonly SimulatedClient<Setup, State, Command, Event>[] = this.clients,
  ): Promise<void> {
    for (const { client } of pages) client.request({ type: "ready", isReady: true });
    await this.runUntil(() => this.room.match?.phase === "playing");
  }

  async run(ms: number): Promise<void> {
    await this.#scheduler.run(ms, () => false);
  }

  /** Runs until something is true. Rejects if it isn't within `limitMs`. */
  async runUntil(isDone: () => boolean, limitMs = 60_000): Promise<void> {
    if (!(await this.#scheduler.run(limitMs, isDone)))
      throw new Error(`Still false after ${limitMs} ms of simulated time: ${String(isDone)}`);
  }

  /** Suspends the room as a deploy does, runs for `downMs`, and opens the room again from its JSON. */
  async restart(downMs = 0): Promise<void> {
    const json = JSON.stringify(this.room.suspend());
    this.#isDown = true;
    await this.run(downMs);
    this.room = new Room(this.#roomOptions, v.parse(roomSnapshotSchema, JSON.parse(json)));
    this.#isDown = false;
  }
}
