// The server's HTTP side, as a client sees it. `base` is the arcade's address.
import * as v from "valibot";
import { type Listing, listingSchema, PROTOCOL, type RoomRequest } from "./protocol.ts";

const TIMEOUT_MS = 8000;
const refusalSchema = v.object({ error: v.string(), reason: v.optional(v.string()) });

/** The server said no. Any other error means that it couldn't be reached. */
export class Refused extends Error {
  readonly reason: string | undefined;

  constructor({ error, reason }: v.InferOutput<typeof refusalSchema>) {
    super(error);
    this.reason = reason;
  }
}

export const wordsFor = (error: unknown): string =>
  error instanceof Refused ? error.message : "The server can't be reached. Check the connection.";

async function call(base: string, init?: RequestInit): Promise<unknown> {
  const response = await fetch(new URL("api/rooms", base), {
    ...init,
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  const answer: unknown = await response.json();
  if (v.is(refusalSchema, answer)) throw new Refused(answer);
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

export async function listRooms(base: string): Promise<Listing[]> {
  return v.parse(v.array(listingSchema), await call(base));
}
