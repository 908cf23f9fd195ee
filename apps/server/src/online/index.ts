import type { IncomingMessage, Server } from "node:http";
import { format } from "node:util";
import { MAX_MESSAGE_BYTES } from "@carom/netplay/server";
import { matchMaker } from "@colyseus/core";
import { Logger, setLogger } from "@colyseus/core/Logger";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { log } from "../log.ts";
import type { Services } from "../services.ts";

export const isForRoom = ({ url, headers }: IncomingMessage): boolean =>
  url?.startsWith("/play/") === true && headers.upgrade?.toLowerCase() === "websocket";

/** Hosts rooms on a server's `/play` sockets. Gives the way to stop, which suspends every room. */
export async function hostRooms(
  server: Server,
  { directory: { presence, driver }, lobby }: Services,
  publicAddress: string | undefined,
): Promise<() => Promise<void>> {
  const logger = new Logger();
  for (const level of ["trace", "debug", "info", "warn", "error"] as const)
    logger[level] = (...parts: unknown[]) => log[level](format(...parts));
  setLogger(logger);
  await matchMaker.setup(presence, driver, publicAddress && `${publicAddress}/play`);
  // The directory knows which processes are alive, and each makes its own rooms. So Colyseus needs no other process.
  matchMaker.setHealthChecksEnabled(false);
  await matchMaker.accept(true);
  const transport = new WebSocketTransport({ noServer: true, maxPayload: MAX_MESSAGE_BYTES });
  transport.attachToServer(server, { filter: isForRoom });
  return async () => {
    await lobby.stop();
    await matchMaker.gracefullyShutdown();
    transport.shutdown();
  };
}
