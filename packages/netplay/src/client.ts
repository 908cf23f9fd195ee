// A browser's side of a Carom server. The Colyseus SDK is loaded only when a room is joined.
export { connectTo, type JoinOptions, joinRoom } from "./client/join-room.ts";
export { createRoom, findQuickMatch, listRooms } from "./client/lobby.ts";
export { acknowledgeMissedMatch, fetchMissedMatches } from "./client/missed-matches.ts";
export { failureOf, type LobbyAccess, RequestError } from "./client/request.ts";
export { type WatchOptions, watchRooms } from "./client/watch-rooms.ts";
export { type Listing, MAX_PASSWORD, MAX_TITLE, RETRY_MS, type Refusal } from "./lobby-protocol.ts";
