import type { Server } from "node:http";
import { createApi } from "./api.ts";
import { listen } from "./listen.ts";
import { hostRooms, isForRoom } from "./online/index.ts";
import { closeServices, openServices } from "./services.ts";
import type { Settings } from "./settings.ts";
import { serveHubFiles } from "./static-files.ts";

export interface RunningServer {
  server: Server;
  urls: string[];
  /** Stores the rooms for the next server, then closes the server and its services. */
  stop(): Promise<void>;
}

/** Starts the server: the built hub from `hubFolder`, the API and the rooms. */
export async function startServer(
  hubFolder: string,
  checkerScript: URL,
  settings: Settings,
): Promise<RunningServer> {
  const { redisUrl } = settings;
  const services = await openServices(settings, checkerScript);
  const files = serveHubFiles(hubFolder, Boolean(redisUrl ?? settings.publicAddress));
  const { server, urls } = await listen(createApi(settings, services).use(files), settings, isForRoom);
  const publicAddress = settings.publicAddress ?? (redisUrl && new URL(urls[urls.length - 1]).host);
  const closeRooms = await hostRooms(server, services, publicAddress);
  return {
    server,
    urls,
    async stop() {
      await closeRooms();
      server.close();
      server.closeAllConnections();
      await closeServices(services);
    },
  };
}
