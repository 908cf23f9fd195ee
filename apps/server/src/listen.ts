import { once } from "node:events";
import { createServer, IncomingMessage, type RequestListener, type Server } from "node:http";
import { networkInterfaces } from "node:os";
import type { Settings } from "./settings.ts";
import { systemCodeOf } from "./system-error.ts";

/**
 * Once a server has an upgrade listener, Node sends it every request with an Upgrade header, such as curl's offer of
 * HTTP/2. Node decides by the request's `upgrade` property, so this class reports false for unwanted upgrades.
 * Node 22.21 has `shouldUpgradeCallback` for this.
 */
function createRequestClass(mayUpgrade: (request: IncomingMessage) => boolean): typeof IncomingMessage {
  const upgradeOffers = new WeakSet<IncomingMessage>();
  return class extends IncomingMessage {
    get upgrade(): boolean {
      return upgradeOffers.has(this) && mayUpgrade(this);
    }

    set upgrade(offered: boolean) {
      if (offered) upgradeOffers.add(this);
      else upgradeOffers.delete(this);
    }
  };
}

/** Starts an HTTP server, and returns the URLs that reach it. `mayUpgrade` selects the WebSocket requests. */
export async function listen(
  app: RequestListener,
  { port, listenOnAllInterfaces }: Pick<Settings, "port" | "listenOnAllInterfaces">,
  mayUpgrade: (request: IncomingMessage) => boolean,
): Promise<{ server: Server; urls: string[] }> {
  const server = createServer({ IncomingMessage: createRequestClass(mayUpgrade) }, app);
  server.listen(port, listenOnAllInterfaces ? undefined : "127.0.0.1");
  try {
    await once(server, "listening");
  } catch (cause) {
    const isPortTaken = systemCodeOf(cause) === "EADDRINUSE";
    throw isPortTaken ? new Error(`Port ${port} is taken. Give another with --port.`, { cause }) : cause;
  }
  const bound = server.address();
  const lanAddresses = Object.values(listenOnAllInterfaces ? networkInterfaces() : {})
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map(({ address }) => address);
  const urls = ["localhost", ...lanAddresses].map(
    (name) => `http://${name}:${typeof bound === "object" ? bound?.port : port}/`,
  );
  return { server, urls };
}
