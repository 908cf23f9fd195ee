// This reads server-sent events through `fetch`, because `EventSource` can neither send the key nor say why it failed.
import * as v from "valibot";
import { type Listing, LOBBY_HEARTBEAT_MS, listingSchema, RETRY_MS } from "../lobby-protocol.ts";
import type { Failure } from "../room-client.ts";
import { failureOf, type LobbyAccess, readAnswer, send, TIMEOUT_MS } from "./request.ts";

/** Options for `watchRooms`. */
export interface WatchOptions {
  /** Gets the whole list at once, and again whenever it changes. */
  onRooms: (rooms: Listing[]) => void;
  /** The list is out of date until the next `onRooms`. */
  onFailure?: (failure: Failure) => void;
  signal: AbortSignal;
}

/** Reads one stream until the server ends it. Throws if it is refused, breaks or falls silent. */
async function readStream(access: LobbyAccess, { onRooms, signal }: WatchOptions): Promise<void> {
  const stream = new AbortController();
  const abort = (): void => stream.abort();
  signal.addEventListener("abort", abort);
  let watchdog = setTimeout(abort, TIMEOUT_MS);
  try {
    const response = await send(access, "rooms/events", { signal: stream.signal });
    if (!response.body || !response.headers.get("content-type")?.startsWith("text/event-stream")) {
      await readAnswer(response);
      throw new TypeError("The answer is not an event stream");
    }
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    let unfinished = "";
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      clearTimeout(watchdog);
      watchdog = setTimeout(abort, 2 * LOBBY_HEARTBEAT_MS);
      const lines = (unfinished + chunk.value).split("\n");
      unfinished = lines.pop() ?? "";
      const data = lines.findLast((line) => line.startsWith("data:"))?.slice("data:".length);
      if (data && !signal.aborted) onRooms(v.parse(v.array(listingSchema), JSON.parse(data)));
    }
  } finally {
    clearTimeout(watchdog);
    signal.removeEventListener("abort", abort);
    abort();
  }
}

/** Follows the game's list of rooms until `signal` is aborted. It connects again after any failure. */
export function watchRooms(access: LobbyAccess, options: WatchOptions): void {
  const { signal, onFailure } = options;
  if (signal.aborted) return;
  void readStream(access, options)
    .catch((error: unknown) => signal.aborted || onFailure?.(failureOf(error)))
    .then(() => signal.aborted || setTimeout(() => watchRooms(access, options), RETRY_MS));
}
