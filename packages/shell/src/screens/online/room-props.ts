import type { RoomState } from "@carom/netplay";
import type { Manifest } from "../../manifest.ts";
import type { RoomConnection } from "../../runtime/online/room-connection.ts";
import type { RoomGame, RoomScreenState } from "../../runtime/online/room-screen-state.ts";

/** What the parts of a room's page are given, once the room has been joined. */
export interface RoomProps<Setup, State, Command, Event, Hud extends object> {
  game: RoomGame<Setup, State, Command, Event, Hud>;
  manifest: Manifest;
  screen: RoomScreenState<Setup, State, Hud>;
  room: RoomState;
  connection: Pick<RoomConnection<Setup, State, Command, Event, Hud>, "request" | "setName">;
}
