import { once } from "node:events";
import { createServer, IncomingMessage, type RequestListener, type Server } from "node:http";
import { networkInterfaces } from "node:os";
import type { Settings } from "./settings.ts";
import { systemCodeOf } from "./system-error.ts";

/**
 * Once a server listens for upgrades, Node hands it every request that offers one, such as curl's offer of HTTP/2, and
 * answers none of them itself. It goes by the request's `upgrade`, so with this class the unwanted ones stay ordinary.
 * Node 22.21 has `shouldUpgradeCallback` for this.
 */
function upgradingOnly(wanted: (request: IncomingMessage) => boolean): typeof IncomingMessage {
  const offering = new WeakSet<IncomingMessage>();
  return class extends IncomingMessage {
    get upgrade(): boolean {
      return offering.has(this) && wanted(this);
    }

    set upgrade(offered: boolean) {
      if (offered) offering.add(this);
      else offering.delete(this);
    }
  };
}

/** Starts a server, and gives the addresses that people can open. `mayUpgrade` picks the requests for sockets. */
export async function listen(
  app: RequestListener,
  { port, host }: Pick<Settings, "port" | "host">,
  mayUpgrade: (request: IncomingMessage) => boolean,
): Promise<{ server: Server; urls: string[] }> {
  const server = createServer({ IncomingMessage: upgradingOnly(mayUpgrade) }, app);
  server.listen(port, host ? undefined : "127.0.0.1");
  try {
    await once(server, "listening");
  } catch (cause) {
    const taken = systemCodeOf(cause) === "EADDRINUSE";
    throw taken ? new Error(`Port ${port} is taken. Give another with --port.`, { cause }) : cause;
  }
  const bound = server.address();
  const lan = Object.values(host ? networkInterfaces() : {})
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map(({ address }) => address);
  const urls = ["localhost", ...lan].map(
    (name) => `http://${name}:${typeof bound === "object" ? bound?.port : port}/`,
  );
  return { server, urls };
}
