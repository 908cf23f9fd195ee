// The lobby's routes, in protocol 1.1. `base` is the arcade's address.
import { Client, type Room } from "@colyseus/sdk";
import * as v from "valibot";
import { type Listing, listingSchema, PROTOCOL } from "./protocol.ts";

const TIMEOUT_MS = 8000;
const refusalSchema = v.object({ error: v.string(), reason: v.optional(v.string()) });
const reservationSchema = v.object({
  name: v.string(),
  sessionId: v.string(),
  roomId: v.string(),
  processId: v.string(),
  publicAddress: v.optional(v.string()),
});

/** Posts a request, or without one gets the list. A refusal is thrown with its `reason`. */
async function ask(base: string, request?: object, key?: string): Promise<unknown> {
  const response = await fetch(new URL("api/rooms", base), {
    ...(request && { method: "POST", body: JSON.stringify({ ...request, protocol: PROTOCOL }) }),
    headers: { "content-type": "application/json", ...(key && { "carom-key": key }) },
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  const answer: unknown = await response.json();
  if (v.is(refusalSchema, answer)) throw Object.assign(new Error(answer.error), { reason: answer.reason });
  return answer;
}

/** Makes or finds a room, in which a seat then waits for the request's key. Gives its code. */
export async function findRoom(
  base: string,
  request: { type: "create"; title: string; password: string; key: string } | { type: "quick"; key: string },
): Promise<string> {
  return v.parse(v.object({ code: v.string() }), await ask(base, request)).code;
}

/** With a key, the request counts against that player's limit before their network's. */
export async function listRooms(base: string, key?: string): Promise<Listing[]> {
  return v.parse(v.array(listingSchema), await ask(base, undefined, key));
}

/** Opens a socket to a room, which speaks protocol 1.1. */
export async function takeSeat(base: string, code: string, key: string, password = ""): Promise<Room> {
  const reservation = v.parse(reservationSchema, await ask(base, { type: "join", code, key, password }));
  const room = await new Client(new URL("play", base).href).consumeSeatReservation(reservation);
  room.reconnection.enabled = false;
  return room;
}
