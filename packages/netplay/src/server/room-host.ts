import { matchMaker } from "@colyseus/core";
import { CLOSE_CODES } from "../lobby-protocol.ts";
import { Backpressure } from "./backpressure.ts";
import { type HostedGame, HostedRoom, type HostedRoomOptions, type RoomServices } from "./hosted-room.ts";
import type { SuspendedRoom } from "./suspended-room.ts";

const TICK_MS = 16;

/** Options for `new RoomHost`. */
export interface RoomHostOptions extends RoomServices {
  games: readonly HostedGame[];
}

/** The rooms of this process, which one timer ticks. Set up Colyseus's `matchMaker` before opening one. */
export class RoomHost {
  readonly #options: RoomHostOptions;
  readonly #rooms = new Set<HostedRoom>();
  readonly #backpressure = new Backpressure();
  #timer: ReturnType<typeof setInterval> | undefined;

  constructor(options: RoomHostOptions) {
    this.#options = options;
    for (const { rules } of options.games) matchMaker.defineRoomType(rules.id, HostedRoom);
  }

  get rooms(): ReadonlySet<HostedRoom> {
    return this.#rooms;
  }

  /** Opens a new or a suspended room in this process. */
  async open(game: HostedGame, source: HostedRoomOptions["source"]): Promise<void> {
    const options: HostedRoomOptions = { game, source, services: this.#options };
    await matchMaker.handleCreateRoom(game.rules.id, options);
    const room = matchMaker.getLocalRoomById(source.code);
    if (room instanceof HostedRoom) this.#rooms.add(room);
    this.#timer ??= setInterval(() => this.#tick(), TICK_MS);
  }

  /** Suspends every room, and closes them once `store` has settled. Call it when no `open` is under way. */
  async suspend(store: (rooms: SuspendedRoom[]) => Promise<void>): Promise<void> {
    const rooms = [...this.#rooms];
    try {
      await store(rooms.flatMap((room) => room.suspend() ?? []));
    } finally {
      for (const room of rooms) room.close(CLOSE_CODES.restarting);
    }
  }

  #tick(): void {
    const batchMs = this.#backpressure.batchMsAt(performance.now());
    for (const room of this.#rooms) {
      if (room.isClosing) this.#rooms.delete(room);
      else room.tick(batchMs);
    }
    if (this.#rooms.size > 0) return;
    clearInterval(this.#timer);
    this.#timer = undefined;
  }
}
