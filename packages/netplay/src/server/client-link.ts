// Joins a Colyseus client to a room's `Peer`, directly or through a legacy adapter.
import { type Client, ClientState, getMessageBytes, Protocol } from "@colyseus/core";
import type { Legacy, LegacyAdapter } from "../legacy.ts";
import { CLOSE_CODES } from "../lobby-protocol.ts";
import type { CloseReason, Peer, ServerMessage } from "../protocol.ts";
import type { Room } from "../room/room.ts";

/** More than the recording and the record of the longest match. */
const MAX_UNSENT_BYTES = 32 * 2 ** 20;
const MAX_HANDSHAKE_MS = 15_000;

/** One socket of a room. */
export interface ClientLink extends LegacyAdapter {
  isLegacy: boolean;
  /** When it was made, by `performance.now`. */
  openedAt: number;
}

/**
 * Whether the messages for a client are piling up in memory: it doesn't read them, or it has not confirmed its join,
 * until which Colyseus holds them all back.
 */
export function isBackedUp({ state, ref }: Client, { openedAt }: ClientLink): boolean {
  if (state === ClientState.JOINING) return performance.now() - openedAt > MAX_HANDSHAKE_MS;
  return "bufferedAmount" in ref && Number(ref.bufferedAmount) > MAX_UNSENT_BYTES;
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
  const openedAt = performance.now();
  if (!legacy) {
    const peer: Peer = { send: (message) => client.enqueueRaw(encode(message)), close };
    return { peer, receive: (type, payload) => room.receive(peer, type, payload), isLegacy: false, openedAt };
  }
  const adapter = legacy.adapt({ room, id, close, send: (type, payload) => client.send(type, payload) });
  return {
    peer: adapter.peer,
    receive: (type, payload) => adapter.receive(type, payload),
    isLegacy: true,
    openedAt,
  };
}
