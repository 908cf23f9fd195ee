import { Server } from "node:http";
import type { ViteDevServer } from "vite";
import { createApi } from "./api.ts";
import { hostRooms } from "./online/index.ts";
import { readSettings } from "./settings.ts";

/** Puts the server's part of the arcade on Vite's own port. */
export async function mount({ httpServer, middlewares }: ViteDevServer): Promise<void> {
  const settings = readSettings([], process.env);
  middlewares.use(createApi(settings));
  if (httpServer instanceof Server) await hostRooms(httpServer, settings);
}
