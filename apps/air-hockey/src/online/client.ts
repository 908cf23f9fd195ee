// What a program needs to play online.
export { Connection, takeSeat } from "./connection.ts";
export { findRoom, listRooms } from "./desk.ts";
