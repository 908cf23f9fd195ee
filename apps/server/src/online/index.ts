import type { IncomingMessage, Server } from "node:http";
import { format } from "node:util";
import { matchMaker } from "@colyseus/core";
import { Logger, setLogger } from "@colyseus/core/Logger";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { MAX_MESSAGE_BYTES } from "../limits.ts";
import { log } from "../log.ts";
import type { Directory } from "./directory.ts";
import { ROOM_NAME } from "./lobby.ts";
import { HockeyRoom } from "./room.ts";

export const isForRoom = ({ url, headers }: IncomingMessage): boolean =>
  url?.startsWith("/play/") === true && headers.upgrade?.toLowerCase() === "websocket";

/** Hosts rooms on a server's `/play` sockets. Gives the way to stop, which tells every player. */
export async function hostRooms(
  server: Server,
  { presence, driver }: Directory,
  publicAddress: string | undefined,
): Promise<() => Promise<void>> {
  const logger = new Logger();
  for (const level of ["trace", "debug", "info", "warn", "error"] as const)
    logger[level] = (...parts: unknown[]) => log[level](format(...parts));
  setLogger(logger);
  await matchMaker.setup(presence, driver, publicAddress && `${publicAddress}/play`);
  matchMaker.defineRoomType(ROOM_NAME, HockeyRoom);
  await matchMaker.accept();
  const transport = new WebSocketTransport({ noServer: true, maxPayload: MAX_MESSAGE_BYTES });
  transport.attachToServer(server, { filter: isForRoom });
  return async () => {
    await matchMaker.gracefullyShutdown();
    transport.shutdown();
  };
}
