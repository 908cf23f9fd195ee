// `@carom/air-hockey/client`, as it was released. New programs use `@carom/netplay/client`.
export {
  /** @deprecated Use `joinRoom` from `@carom/netplay/client`. */
  Connection,
} from "./connection.ts";
export {
  /** @deprecated Use `createRoom` or `findQuickMatch` from `@carom/netplay/client`. */
  findRoom,
  /** @deprecated Use `listRooms` from `@carom/netplay/client`. */
  listRooms,
  /** @deprecated Use `connectTo` from `@carom/netplay/client`. */
  takeSeat,
} from "./lobby.ts";
