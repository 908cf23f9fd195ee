// Joins a Colyseus client to a room's `Peer`, directly or through a legacy adapter.
import { type Client, getMessageBytes, Protocol } from "@colyseus/core";
import type { Legacy, LegacyAdapter } from "../legacy.ts";
import { CLOSE_CODES } from "../lobby-protocol.ts";
import type { CloseReason, Peer, ServerMessage } from "../protocol.ts";
import type { Room } from "../room/room.ts";

/** One socket of a room. */
export interface ClientLink extends LegacyAdapter {
  isLegacy: boolean;
}

let lastEncoded: { message: ServerMessage; bytes: Uint8Array } | undefined;

/** A room sends one object to each of its peers in turn, so remembering the last one is enough to encode it once. */
function encode(message: ServerMessage): Uint8Array {
  if (lastEncoded?.message !== message)
    lastEncoded = { message, bytes: getMessageBytes.raw(Protocol.ROOM_DATA, message[0], message[1]) };
  return lastEncoded.bytes;
}

export function linkClient(client: Client, room: Room, id: string, legacy: Legacy | undefined): ClientLink {
  const close = (reason: CloseReason): void => client.leave(CLOSE_CODES[reason]);
  if (!legacy) {
    const peer: Peer = { send: (message) => client.enqueueRaw(encode(message)), close };
    return { peer, receive: (type, payload) => room.receive(peer, type, payload), isLegacy: false };
  }
  const adapter = legacy.adapt({ room, id, close, send: (type, payload) => client.send(type, payload) });
  return { peer: adapter.peer, receive: (type, payload) => adapter.receive(type, payload), isLegacy: true };
}
