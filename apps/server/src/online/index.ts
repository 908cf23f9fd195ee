import type { Server } from "node:http";
import { matchMaker } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import type { Settings } from "../settings.ts";
import { ROOM_NAME } from "./lobby.ts";
import { HockeyRoom } from "./room.ts";

const MAX_MESSAGE_BYTES = 256;
const REDIS_TIMEOUT_MS = 10_000;

async function shareThrough(url: string): Promise<Parameters<typeof matchMaker.setup>> {
  const [{ RedisPresence }, { RedisDriver }] = await Promise.all([
    import("@colyseus/redis-presence"),
    import("@colyseus/redis-driver"),
  ]);
  const presence = new RedisPresence(url);
  const silence = new Promise((_, reject) => {
    setTimeout(() => reject(new Error("Redis doesn't answer at REDIS_URL")), REDIS_TIMEOUT_MS).unref();
  });
  await Promise.race([presence.exists(ROOM_NAME), silence]);
  return [presence, new RedisDriver(url)];
}

/** Hosts rooms on a server's `/play` sockets. Gives the way to stop, which tells every player. */
export async function hostRooms(
  server: Server,
  { redisUrl, publicAddress }: Pick<Settings, "redisUrl" | "publicAddress">,
): Promise<() => Promise<void>> {
  const [presence, driver] = redisUrl ? await shareThrough(redisUrl) : [];
  await matchMaker.setup(presence, driver, publicAddress && `${publicAddress}/play`);
  matchMaker.defineRoomType(ROOM_NAME, HockeyRoom);
  await matchMaker.accept();
  const transport = new WebSocketTransport({ noServer: true, maxPayload: MAX_MESSAGE_BYTES });
  transport.attachToServer(server, { filter: ({ url }) => url?.startsWith("/play/") ?? false });
  return async () => {
    await matchMaker.gracefullyShutdown();
    transport.shutdown();
    presence?.shutdown();
    await driver?.shutdown();
  };
}
