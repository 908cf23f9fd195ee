import { once } from "node:events";
import { createServer, type RequestListener, type Server } from "node:http";
import { networkInterfaces } from "node:os";
import { codeOf } from "./http-error.ts";
import type { Settings } from "./settings.ts";

/** Starts a server, and gives the addresses that people can open. */
export async function listen(
  app: RequestListener,
  { port, host }: Pick<Settings, "port" | "host">,
): Promise<{ server: Server; urls: string[] }> {
  const server = createServer(app).listen(port, host ? undefined : "127.0.0.1");
  try {
    await once(server, "listening");
  } catch (cause) {
    const taken = codeOf(cause) === "EADDRINUSE";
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
