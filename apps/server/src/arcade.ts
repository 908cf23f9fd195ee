import type { Server } from "node:http";
import { createApi } from "./api.ts";
import { Checker } from "./boards/checker.ts";
import { openDatabase } from "./boards/database.ts";
import { hubFiles } from "./files.ts";
import { listen } from "./listen.ts";
import { hostRooms } from "./online/index.ts";
import type { Settings } from "./settings.ts";

export interface Arcade {
  server: Server;
  urls: string[];
  /** Tells the players, and closes. */
  stop(): Promise<void>;
}

/** Serves the built hub from a folder, with all that the server adds to it. */
export async function openArcade(hubFolder: string, checkerScript: URL, settings: Settings): Promise<Arcade> {
  const { redisUrl, checkMs } = settings;
  const db = await openDatabase(settings);
  const checker = new Checker(checkerScript, checkMs);
  const files = hubFiles(hubFolder, Boolean(redisUrl ?? settings.publicAddress));
  const { server, urls } = await listen(createApi(settings, db, checker).use(files), settings);
  const publicAddress = settings.publicAddress ?? (redisUrl && new URL(urls[urls.length - 1]).host);
  const closeRooms = await hostRooms(server, { redisUrl, publicAddress });
  return {
    server,
    urls,
    async stop() {
      await closeRooms();
      server.close();
      server.closeAllConnections();
      await Promise.all([checker.stop(), db.destroy()]);
    },
  };
}
