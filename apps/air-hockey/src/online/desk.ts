// The server's HTTP side, as a client sees it. `base` is the arcade's address.
import * as v from "valibot";
import { type Listing, listingSchema, PROTOCOL, type RoomRequest } from "./protocol.ts";

const TIMEOUT_MS = 8000;
/** The wait before asking again. */
export const RETRY_MS = 1000;
/** Too many requests, or a server or proxy that is missing what it depends on. */
const BUSY_STATUSES = new Set([429, 502, 503, 504]);
const refusalSchema = v.object({ error: v.string(), reason: v.optional(v.string()) });

/** The server said no. Any other error means that it couldn't be reached. */
export class Refused extends Error {
  readonly reason: string | undefined;
  readonly status: number;

  constructor({ error, reason }: v.InferOutput<typeof refusalSchema>, status: number) {
    super(error);
    this.reason = reason;
    this.status = status;
  }
}

/** Whether the server is only busy, so that the same request should be made again. */
export const isBusy = (error: unknown): boolean =>
  error instanceof Refused && error.reason === undefined && BUSY_STATUSES.has(error.status);

export const wordsFor = (error: unknown): string =>
  error instanceof Refused ? error.message : "The server can't be reached. Check the connection.";

async function call(base: string, init?: RequestInit): Promise<unknown> {
  const response = await fetch(new URL("api/rooms", base), {
    ...init,
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  const { ok, status } = response;
  // A proxy refuses in its own words, which need not be JSON.
  const answer: unknown = await (ok ? response.json() : response.json().catch(() => undefined));
  if (v.is(refusalSchema, answer)) throw new Refused(answer, status);
  if (!ok) throw new Refused({ error: `The server answered with error ${status}.` }, status);
  return answer;
}

type Without<Each, Key extends string> = Each extends unknown ? Omit<Each, Key> : never;

export function ask(base: string, request: Without<RoomRequest, "protocol">): Promise<unknown> {
  const body = JSON.stringify({ ...request, protocol: PROTOCOL });
  return call(base, { method: "POST", headers: { "content-type": "application/json" }, body });
}

/** Makes or finds a room, in which a seat then waits for the request's key. Gives its code. */
export async function findRoom(
  base: string,
  request: Without<RoomRequest & { type: "create" | "quick" }, "protocol">,
): Promise<string> {
  return v.parse(v.object({ code: v.string() }), await ask(base, request)).code;
}

/** With a key, the request counts against that player's limit before their network's. */
export async function listRooms(base: string, key?: string): Promise<Listing[]> {
  return v.parse(v.array(listingSchema), await call(base, { headers: key ? { "carom-key": key } : {} }));
}
