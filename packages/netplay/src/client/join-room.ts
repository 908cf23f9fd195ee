import type { OnlineGame } from "../online.ts";
import { CLIENT_TICK_MS, type Connect, RoomClient, type RoomClientOptions } from "../room-client.ts";
import { askForRoom, failureOf, type LobbyAccess } from "./request.ts";

/** Options for `joinRoom`. */
export interface JoinOptions<Setup, State, Command, Event>
  extends Omit<RoomClientOptions<Setup, State, Command, Event>, "game" | "connect" | "now"> {
  code: string;
  password?: string;
}

/** The way to a room on a Carom server, for a `RoomClient`. */
export const connectTo =
  (access: LobbyAccess, code: string): Connect =>
  async (password, listener) => {
    try {
      const [{ openSocket }, reservation] = await Promise.all([
        import("./socket.ts"),
        askForRoom(access, { type: "join", code, password }),
      ]);
      return await openSocket(access.base, reservation, listener);
    } catch (error) {
      return failureOf(error);
    }
  };

/** Starts to join a room, and ticks the client until it is closed. Its clock is `performance.now`. */
export function joinRoom<Setup, State, Command, Event>(
  access: LobbyAccess<OnlineGame<Setup, State, Command, Event>>,
  { code, password, ...options }: JoinOptions<Setup, State, Command, Event>,
): RoomClient<Setup, State, Command, Event> {
  const connect = connectTo(access, code);
  const client = new RoomClient({ ...options, game: access.game, connect, now: () => performance.now() });
  const timer = setInterval(() => {
    if (client.view.connection === "closed") clearInterval(timer);
    else client.tick();
  }, CLIENT_TICK_MS);
  void client.join(password);
  return client;
}
