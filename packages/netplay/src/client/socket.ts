import { Client, CloseCode, type Room, ServerError } from "@colyseus/sdk";
import * as v from "valibot";
import { CLOSE_CODES } from "../lobby-protocol.ts";
import type { CloseReason, ServerMessage } from "../protocol.ts";
import type { Socket, SocketListener } from "../room-client.ts";
import { RequestError, TIMEOUT_MS } from "./request.ts";

const reservationSchema = v.object({
  name: v.string(),
  sessionId: v.string(),
  roomId: v.string(),
  processId: v.string(),
  publicAddress: v.optional(v.string()),
});

const isReason = (name: string): name is CloseReason => name in CLOSE_CODES;
const reasonOf = (code: number): CloseReason | undefined =>
  Object.keys(CLOSE_CODES)
    .filter(isReason)
    .find((reason) => CLOSE_CODES[reason] === code);

/** The server answered, so the room has only closed or moved since the seat was reserved. The lobby knows which. */
function rethrow(error: unknown): never {
  if (!(error instanceof ServerError) || !error.code || error.code === CloseCode.ABNORMAL_CLOSURE)
    throw error;
  throw new RequestError({ code: "unavailable", message: error.message, isTemporary: true });
}

/** The SDK would wait for a stalled handshake for ever. */
function withTimeout(joining: Promise<Room>): Promise<Room> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => {
      reject(new Error("The room's socket did not open in time"));
      joining.then((room) => room.connection.close()).catch(() => {});
    }, TIMEOUT_MS);
    void joining.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** Takes up a seat reservation from the lobby. */
export async function openSocket(base: string, answer: unknown, listener: SocketListener): Promise<Socket> {
  const client = new Client(new URL("play", base).href);
  const joining = client.consumeSeatReservation(v.parse(reservationSchema, answer)).then((room) => {
    // A seat goes with the key, which unlike a reconnection token also outlives a reload or a restart.
    room.reconnection.enabled = false;
    return room;
  }, rethrow);
  const room = await withTimeout(joining);
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- the server speaks the same protocol
  room.onMessage("*", (type, payload: unknown) => listener.onMessage([type, payload] as ServerMessage));
  room.onLeave((code) => listener.onClose(reasonOf(code)));
  return { send: ([type, payload]) => room.send(type, payload), close: () => room.connection.close() };
}
