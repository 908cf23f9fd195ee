import * as v from "valibot";
import type { OnlineGame } from "../online.ts";
import { protocolOf } from "../protocol.ts";
import type { Failure } from "../room-client.ts";

export const TIMEOUT_MS = 8000;
/** Too many requests, or a server or proxy that is missing what it depends on. */
const BUSY_STATUSES = new Set([429, 502, 503, 504]);

const errorSchema = v.object({
  error: v.string(),
  code: v.optional(v.string()),
  params: v.optional(v.record(v.string(), v.union([v.string(), v.number()]))),
  reason: v.optional(v.string()),
});

/** Which server is asked, about which game, and by whom. */
export interface LobbyAccess<Game = OnlineGame> {
  /** The arcade's address, ending in a slash. */
  base: string;
  game: Game;
  /** The player's secret: 32 hex digits. Whoever shows it again gets the same seat. */
  key: string;
}

/** The server, or a proxy before it, said no. */
export class RequestError extends Error {
  readonly failure: Failure;

  constructor(failure: Failure) {
    super(failure.message);
    this.failure = failure;
  }
}

/** What a call's rejection means. Anything but a `RequestError` is a server that can't be reached. */
export const failureOf = (error: unknown): Failure =>
  error instanceof RequestError
    ? error.failure
    : { code: "unreachable", message: "The server can't be reached. Check the connection." };

/** The JSON of a response. Throws a `RequestError` for a refusal, which may have the status 200. */
export async function readAnswer(response: Response): Promise<unknown> {
  const { ok, status } = response;
  // A proxy refuses in its own words, which need not be JSON.
  const answer: unknown = await (ok ? response.json() : response.json().catch(() => undefined));
  const isBusy = BUSY_STATUSES.has(status);
  if (v.is(errorSchema, answer)) {
    const { error: message, code, params, reason } = answer;
    throw new RequestError({ code: reason ?? code, params, message, isTemporary: isBusy && !reason });
  }
  if (ok) return answer;
  const message = `The server answered with error ${status}.`;
  throw new RequestError({ code: "proxy", params: { status }, message, isTemporary: isBusy });
}

/** Sends a request about the game to a route under `api/`. */
export function send(
  { base, game, key }: LobbyAccess,
  path: string,
  { method = "GET", signal = AbortSignal.timeout(TIMEOUT_MS) }: Pick<RequestInit, "method" | "signal"> = {},
): Promise<Response> {
  const url = new URL(`api/${path}`, base);
  url.searchParams.set("game", game.rules.id);
  return fetch(url, { method, signal, headers: { "carom-key": key } });
}

type RoomRequest =
  | { type: "create"; title: string; password: string }
  | { type: "quick" }
  | { type: "join"; code: string; password: string };

export async function askForRoom({ base, game, key }: LobbyAccess, request: RoomRequest): Promise<unknown> {
  return readAnswer(
    await fetch(new URL("api/rooms", base), {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify({ ...request, game: game.rules.id, protocol: protocolOf(game), key }),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    }),
  );
}
