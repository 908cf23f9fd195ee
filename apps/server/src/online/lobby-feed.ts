import type { ServerResponse } from "node:http";
import { LOBBY_HEARTBEAT_MS } from "@carom/netplay/server";
import { HttpError } from "../http-error.ts";
import { MAX_STREAMS, STREAMS_PER_ADDRESS, STREAMS_PER_PLAYER } from "../limits.ts";
import type { Requester } from "../requester.ts";
import { type Directory, reachableRooms } from "./directory.ts";
import { listingsOf } from "./listings.ts";

/** The directory is read this often, once for all streams. That also notices a process that has died without a word. */
const REFRESH_MS = 250;

interface Stream extends Requester {
  game: string;
  response: ServerResponse;
  /** The list that it was last sent, and when it was last sent anything. */
  json: string;
  sentAt: number;
}

/** Pushes each game's list of rooms to those who have its lobby open, as server-sent events. */
export class LobbyFeed {
  readonly #directory: Directory;
  readonly #streams = new Set<Stream>();
  #isScheduled = false;

  constructor(directory: Directory) {
    this.#directory = directory;
  }

  /** Answers a request with a stream, or throws why it can't. */
  async open(requester: Requester, game: string, response: ServerResponse): Promise<void> {
    const rooms = await reachableRooms(this.#directory);
    this.#checkLimits(requester);
    if (response.destroyed) return;
    response.writeHead(200, {
      "content-type": "text/event-stream",
      // These keep the stream from being compressed, here or by a proxy, and from being buffered by nginx.
      "cache-control": "no-store, no-transform",
      "x-accel-buffering": "no",
    });
    const stream: Stream = { ...requester, game, response, json: "", sentAt: 0 };
    this.#streams.add(stream);
    response.on("close", () => this.#streams.delete(stream));
    this.#send(stream, JSON.stringify(listingsOf(rooms, game)));
    this.#schedule();
  }

  #checkLimits({ player, address }: Requester): void {
    const streams = [...this.#streams];
    const isOverLimit =
      streams.length >= MAX_STREAMS ||
      streams.filter((stream) => stream.address === address).length >= STREAMS_PER_ADDRESS ||
      streams.filter((stream) => player && stream.player === player).length >= STREAMS_PER_PLAYER;
    if (isOverLimit)
      throw new HttpError(429, "Too many lobbies are open. Close one, or try again soon.", {
        code: "unavailable",
        params: { what: "lobby" },
      });
  }

  #schedule(): void {
    if (this.#streams.size === 0 || this.#isScheduled) return;
    this.#isScheduled = true;
    setTimeout(() => void this.#refresh(), REFRESH_MS).unref();
  }

  async #refresh(): Promise<void> {
    const rooms = await reachableRooms(this.#directory).catch(() => undefined);
    const lists = new Map<string, string>();
    for (const stream of this.#streams) {
      if (rooms) {
        const json = lists.get(stream.game) ?? JSON.stringify(listingsOf(rooms, stream.game));
        lists.set(stream.game, json);
        this.#send(stream, json);
      } else {
        // Its client connects again, and is told why the lobby is closed.
        this.#streams.delete(stream);
        stream.response.end();
      }
    }
    this.#isScheduled = false;
    this.#schedule();
  }

  /** A client that is behind is sent nothing more until it has caught up, and then only the latest list. */
  #send(stream: Stream, json: string): void {
    const now = performance.now();
    const hasChanged = json !== stream.json;
    if (stream.response.writableNeedDrain || (!hasChanged && now - stream.sentAt < LOBBY_HEARTBEAT_MS))
      return;
    stream.response.write(hasChanged ? `data: ${json}\n\n` : ":\n\n");
    Object.assign(stream, { json, sentAt: now });
  }
}
