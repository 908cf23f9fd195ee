import { createRandom, type Random, randomBetween, randomIntBelow } from "@carom/engine";
import type { MatchRecord } from "../match-record.ts";
import type { OnlineGame } from "../online.ts";
import type { ClientMessage, Peer, ServerMessage } from "../protocol.ts";
import type { Room } from "../room/room.ts";
import {
  CLIENT_TICK_MS,
  type Failure,
  type Profile,
  RoomClient,
  type Socket,
  type SocketListener,
} from "../room-client.ts";
import { Line, type LineQuality } from "./line.ts";
import type { Scheduler } from "./scheduler.ts";

/** A scripted player. It gets the state that its client shows, and its seat in that state, which in a race is 0. */
export type Player<State, Command> = (state: State, seat: number, random: Random) => Command | undefined;

/** Options for `Simulation.join`. */
export interface SimulatedClientOptions<State, Command> extends Partial<Profile> {
  /** The quality of each direction. It is a steady 20 ms unless given. */
  line?: LineQuality;
  /** Asked for a command in a frame in which one may be sent, at most once in `everyMs`. */
  player?: Player<State, Command>;
  everyMs?: number;
  /** 60 frames a second unless given. */
  frameMs?: number;
  /** Called after each frame has been played, where a page would draw. */
  onFrame?: (frame: { localMs: number; elapsedMs: number; blend: number }) => void;
  /** Sees each message from the server, before the client does. */
  onMessage?: (message: ServerMessage) => void;
}

/** What a client needs of the simulation. */
interface World<Setup, State, Command, Event> {
  game: OnlineGame<Setup, State, Command, Event>;
  scheduler: Scheduler;
  random: Random;
  /** Absent while the server is down. */
  openRoom: () => Room | undefined;
}

interface Connection {
  socket: Socket;
  drop(isNoticedByServer: boolean): void;
}

const UNREACHABLE: Failure = { code: "unreachable", message: "The server can't be reached." };

/** One page in a `Simulation`: a `RoomClient` with its own clock, its frames, and a line each way. */
export class SimulatedClient<Setup, State, Command, Event> {
  readonly id: string;
  readonly client: RoomClient<Setup, State, Command, Event>;
  /** To the server, and from it. */
  readonly up: Line;
  readonly down: Line;
  /** The finished matches that it has been sent. */
  readonly records: MatchRecord[] = [];
  /** May be changed at any time. */
  player: Player<State, Command> | undefined;
  /** While true, no new connection succeeds. */
  isOffline = false;
  /** The local clock less the server's. */
  clockOffsetMs: number;
  readonly #world: World<Setup, State, Command, Event>;
  readonly #options: SimulatedClientOptions<State, Command>;
  /** The player's own, so that its choices don't change the network's. */
  readonly #random: Random;
  #connection: Connection | undefined;
  #playedAt = -Infinity;
  #isClosed = false;

  constructor(
    id: string,
    world: World<Setup, State, Command, Event>,
    options: SimulatedClientOptions<State, Command>,
  ) {
    const { game, scheduler, random } = world;
    const {
      name = id,
      device = "mouse",
      isAway = false,
      line = { delayMs: 20 },
      frameMs = 1000 / 60,
    } = options;
    const fork = (): Random => createRandom(randomIntBelow(random, 2 ** 32));
    this.id = id;
    this.player = options.player;
    this.up = new Line(scheduler, fork(), line);
    this.down = new Line(scheduler, fork(), line);
    this.clockOffsetMs = randomBetween(random, 0, 100_000);
    this.#world = world;
    this.#options = options;
    this.#random = fork();
    this.client = new RoomClient({
      game,
      profile: { name, device, isAway },
      now: () => this.localMs,
      connect: (_, listener) =>
        new Promise((resolve) => this.up.signal(() => this.#accept(listener, resolve))),
      onRecord: (record) => Promise.resolve(this.records.push(record)),
    });
    scheduler.every(CLIENT_TICK_MS, () => this.#isClosed || this.client.tick());
    // Screens are not in step with each other.
    scheduler.after(randomBetween(random, 0, frameMs), () =>
      scheduler.every(frameMs, () => this.#isClosed || this.#playFrame(frameMs)),
    );
  }

  /** This page's `performance.now()`. */
  get localMs(): number {
    return this.#world.scheduler.now + this.clockOffsetMs;
  }

  /** Plays a command as the player would. False if the client refuses it. */
  play(command: Command): boolean {
    return this.client.match.send(command, this.localMs);
  }

  /** Sends a message past the `RoomClient`, as a faulty or dishonest page would. */
  sendRaw(type: string, payload: unknown): void {
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- the point is that it may be invalid
    this.#connection?.socket.send([type, payload] as ClientMessage);
  }

  /** Holds its traffic both ways, without closing the socket. */
  stall(ms: number): void {
    this.up.stall(ms);
    this.down.stall(ms);
  }

  /** Cuts its connection, and loses what is on the way. The client comes back by itself. */
  drop({ isNoticedByServer = true } = {}): void {
    this.#connection?.drop(isNoticedByServer);
  }

  /** Closes the page, without leaving the room. To open it again, join with the same id. */
  close(): void {
    this.#isClosed = this.isOffline = true;
    this.drop();
  }

  #playFrame(elapsedMs: number): void {
    const { match } = this.client;
    const { game, scheduler } = this.#world;
    const isDue = scheduler.now - this.#playedAt >= (this.#options.everyMs ?? 0);
    if (this.player && isDue && match.takesCommands && match.replica) {
      this.#playedAt = scheduler.now;
      const seat = game.online.kind === "race" ? 0 : (match.seat ?? 0);
      const command = this.player(match.replica.state, seat, this.#random);
      if (command !== undefined) this.play(command);
    }
    const blend = match.advance(this.localMs, elapsedMs);
    this.#options.onFrame?.({ localMs: this.localMs, elapsedMs, blend });
  }

  /** The server's side of a request for a place. */
  #accept(listener: SocketListener, resolve: (answer: Socket | Failure) => void): void {
    const room = this.isOffline ? undefined : this.#world.openRoom();
    const refusal = room?.admit(this.id);
    if (!room || refusal) {
      this.down.signal(() => resolve(refusal ? { code: refusal, message: refusal } : UNREACHABLE));
      return;
    }
    let isCut = false;
    const peer: Peer = {
      send: (sent) =>
        this.down.send(sent, (message) => {
          if (isCut) return;
          this.#options.onMessage?.(message);
          listener.onMessage(message);
        }),
      close: (reason) => this.down.signal(() => isCut || listener.onClose(reason)),
    };
    const socket: Socket = {
      send: (sent) => this.up.send(sent, ([type, payload]) => isCut || room.receive(peer, type, payload)),
      close: () => this.up.signal(() => room.disconnect(peer)),
    };
    this.#connection = {
      socket,
      drop: (isNoticedByServer) => {
        isCut = true;
        if (isNoticedByServer) socket.close();
        this.down.signal(() => listener.onClose(undefined));
      },
    };
    this.down.signal(() => resolve(socket));
    room.connect(this.id, peer);
  }
}
