// Runs rooms on Colyseus, in Node. The program that uses this supplies the HTTP routes and the storage.
/// <reference types="node" />
export { MAX_MESSAGE_BYTES } from "./limits.ts";
export {
  CLOSE_CODES,
  type Listing,
  LOBBY_HEARTBEAT_MS,
  MAX_PASSWORD,
  MAX_TITLE,
  REFUSALS,
  type Refusal,
} from "./lobby-protocol.ts";
export type { WireMatchRecord } from "./match-record.ts";
export type { Admission, HostedGame, HostedRoom, NewRoom, SeatOptions } from "./server/hosted-room.ts";
export type { Guest } from "./server/password-gate.ts";
export { RoomHost, type RoomHostOptions } from "./server/room-host.ts";
export type { ListedRoom, RoomNotice } from "./server/room-notice.ts";
export { type SuspendedRoom, suspendedRoomSchema } from "./server/suspended-room.ts";
