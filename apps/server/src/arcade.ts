import type { Server } from "node:http";
import express from "express";
import { createApi } from "./api.ts";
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
export async function openArcade(hubFolder: string, settings: Settings): Promise<Arcade> {
  const { server, urls } = await listen(createApi(settings).use(express.static(hubFolder)), settings);
  const publicAddress = settings.publicAddress ?? (settings.redisUrl && new URL(urls[urls.length - 1]).host);
  const closeRooms = await hostRooms(server, { ...settings, publicAddress });
  return {
    server,
    urls,
    async stop() {
      await closeRooms();
      server.close();
      server.closeAllConnections();
    },
  };
}
