// What is common to both ends, and needs no network. `/client` and `/server` bind it to Colyseus.
export { RealtimeAuthority } from "./authority/realtime-authority.ts";
export type { Legacy, LegacyAdapter, LegacySocket } from "./legacy.ts";
export { EMOTE_RATE } from "./limits.ts";
export { CLOSE_CODES, REFUSALS, type Refusal } from "./lobby-protocol.ts";
export type { EndReason, MatchRecord, MatchResult, RaceStanding } from "./match-record.ts";
export { type Online, type OnlineGame, type OnlineKind, seatRangeOf, setupsOf } from "./online.ts";
export {
  type ClientMessage,
  type CloseReason,
  type Control,
  EMOTES,
  type Emote,
  type InputBatch,
  type Peer,
  protocolOf,
  type Report,
  type ServerMessage,
} from "./protocol.ts";
export type { MatchClient } from "./replica/match-client.ts";
export { type PredictedStep, type Prediction, Predictor } from "./replica/predictor.ts";
export type { Replica } from "./replica/replica.ts";
export { Room, type RoomOptions } from "./room/room.ts";
export {
  CLIENT_TICK_MS,
  type Failure,
  type Profile,
  RoomClient,
  type RoomClientOptions,
  type RoomView,
} from "./room-client.ts";
export {
  type MatchState,
  type MemberState,
  type Presence,
  type RoomState,
  SERIES_FORMATS,
  type SeriesFormat,
  type SeriesState,
} from "./room-state.ts";
