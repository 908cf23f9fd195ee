// Players without a browser, for the system tests of rooms.
import type { MatchRecord, OnlineGame, RoomClient } from "@carom/netplay";
import { joinRoom, type LobbyAccess } from "@carom/netplay/client";
import { expect } from "@playwright/test";
import { test as base } from "./services.ts";

const FRAME_MS = 16;

/** A test that changes `base` stands in for a load balancer: the player's next request goes there. */
export const accessTo = <Game>(server: { base: string }, game: Game, digit: string): LobbyAccess<Game> => ({
  base: server.base,
  game,
  key: digit.repeat(32),
});

type AnyClient = RoomClient<unknown, unknown, unknown, unknown>;
type Enter = <Setup, State, Command, Event>(
  access: LobbyAccess<OnlineGame<Setup, State, Command, Event>>,
  code: string,
  password?: string,
) => RoomClient<Setup, State, Command, Event> & { records: MatchRecord[] };

export const test = base.extend<{ enter: Enter }>({
  /** Joins a room, and plays frames as a page does until the test ends. */
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  async enter({}, give) {
    const clients: { leave(): void; match: Pick<AnyClient["match"], "advance"> }[] = [];
    const frames = setInterval(() => {
      for (const { match } of clients) match.advance(performance.now(), FRAME_MS);
    }, FRAME_MS);
    await give((access, code, password) => {
      const records: MatchRecord[] = [];
      const client = joinRoom(access, {
        code,
        password,
        profile: { name: "", device: "mouse", isAway: false },
        onRecord: async (record) => records.push(record),
      });
      clients.push(client);
      return Object.assign(client, { records });
    });
    clearInterval(frames);
    for (const client of clients) client.leave();
  },
});

export const poll = <Value>(read: () => Value | Promise<Value>) =>
  expect.poll(read, { intervals: [FRAME_MS] });

export async function startMatch(...players: Pick<AnyClient, "view" | "request">[]) {
  for (const player of players) {
    await poll(() => player.view.connection).toBe("connected");
    player.request({ type: "ready", isReady: true });
  }
  for (const player of players) await poll(() => player.view.room?.match?.phase).toBe("playing");
}
