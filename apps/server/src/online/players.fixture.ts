import { randomBytes } from "node:crypto";
import type { MatchRecord, OnlineGame, RoomClient } from "@carom/netplay";
import { createRoom, failureOf, joinRoom, type LobbyAccess } from "@carom/netplay/client";
import { expect, onTestFinished, vi } from "vitest";
import { ONLINE_GAMES } from "../games.ts";

export type AnyClient = RoomClient<unknown, unknown, unknown, unknown>;

export const [hockey, puzzle, aim] = ["air-hockey", "block-puzzle", "aim-trainer"].map(
  (id) => ONLINE_GAMES.find(({ rules }) => rules.id === id)!,
);

export const until = (check: () => unknown) => vi.waitFor(check, { timeout: 30_000, interval: 10 });

/** The failure of a call to the lobby, if it fails. */
export const failureFrom = (call: Promise<unknown>) => call.then(() => undefined, failureOf);

/** Joins a room as a page would, and waits for the answer. Only a client with `records` acknowledges its matches. */
export async function enter(
  access: LobbyAccess,
  code: string,
  { password = "", records }: { password?: string; records?: MatchRecord[] } = {},
): Promise<AnyClient> {
  const client = joinRoom(access, {
    code,
    password,
    profile: { name: "", device: "mouse", isAway: false },
    onRecord: records && (async (record) => records.push(record)),
  });
  onTestFinished(() => client.leave());
  await until(() => expect(client.view.connection).not.toBe("joining"));
  return client;
}

export async function startMatch(...players: AnyClient[]) {
  for (const player of players) player.request({ type: "ready", isReady: true });
  for (const player of players) await until(() => expect(player.match.isInSync).toBe(true));
}

export function playersOf(base: string) {
  const newPlayer = (game: OnlineGame = hockey): LobbyAccess => ({
    base,
    game,
    key: randomBytes(16).toString("hex"),
  });
  async function host(wish: Parameters<typeof createRoom>[1] = {}, access = newPlayer()) {
    const code = await createRoom(access, wish);
    return { code, access, client: await enter(access, code) };
  }
  return { newPlayer, host };
}
