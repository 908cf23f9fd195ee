// Lets clients that speak an earlier protocol of one game into that game's rooms.
import type { CloseReason, Peer } from "./protocol.ts";
import type { Room } from "./room/room.ts";

/** A socket of a legacy client, whose member has been admitted to `room`. */
export interface LegacySocket {
  room: Room;
  id: string;
  send: (type: string, payload: unknown) => void;
  /** Closes it with the reason's close code. */
  close: (reason: CloseReason) => void;
}

/** Translates between one legacy socket and the room. The server connects and disconnects `peer`. */
export interface LegacyAdapter {
  peer: Peer;
  /**
   * Takes any message from the client. Colyseus's own ping, which the server has answered, comes as "ping" with no
   * payload. A client that leaves through Colyseus gives up its seat without the adapter's help.
   */
  receive(type: string | number, payload: unknown): void;
}

/** An earlier protocol that a game's rooms still speak. */
export interface Legacy {
  /** A request that has this `protocol` and names no game is for this game. */
  protocol: string;
  /** Whether its clients can play the setup with this index in the game's `setups`. Without it, they can play all. */
  supportsSetup?(index: number): boolean;
  adapt(socket: LegacySocket): LegacyAdapter;
}
