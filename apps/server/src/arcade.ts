import type { Server } from "node:http";
import { createApi } from "./api.ts";
import { hubFiles } from "./files.ts";
import { listen } from "./listen.ts";
import { hostRooms, isForRoom } from "./online/index.ts";
import { closeServices, openServices } from "./services.ts";
import type { Settings } from "./settings.ts";

export interface Arcade {
  server: Server;
  urls: string[];
  /** Tells the players, and closes. */
  stop(): Promise<void>;
}

/** Serves the built hub from a folder, with all that the server adds to it. */
export async function openArcade(hubFolder: string, checkerScript: URL, settings: Settings): Promise<Arcade> {
  const { redisUrl } = settings;
  const services = await openServices(settings, checkerScript);
  const files = hubFiles(hubFolder, Boolean(redisUrl ?? settings.publicAddress));
  const { server, urls } = await listen(createApi(settings, services).use(files), settings, isForRoom);
  const publicAddress = settings.publicAddress ?? (redisUrl && new URL(urls[urls.length - 1]).host);
  const closeRooms = await hostRooms(server, services.directory, publicAddress);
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
