import { Server } from "node:http";
import { fileURLToPath } from "node:url";
import type { ViteDevServer } from "vite";
import { createApi } from "./api.ts";
import { buildChecker } from "./leaderboards/compile-worker.ts";
import { hostRooms } from "./online/index.ts";
import { openServices } from "./services.ts";
import { readSettings } from "./settings.ts";

/** Runs made while developing stay off the real leaderboards. */
const DEV_DATA_DIR = new URL("../node_modules/.cache/carom/", import.meta.url);

/** Mounts the API and the rooms on Vite's dev server. */
export async function mount({ httpServer, middlewares }: ViteDevServer): Promise<void> {
  const settings = readSettings([], { DATA_DIR: fileURLToPath(DEV_DATA_DIR), ...process.env });
  const services = await openServices(settings, await buildChecker(DEV_DATA_DIR));
  middlewares.use(createApi(settings, services));
  if (httpServer instanceof Server) await hostRooms(httpServer, services, settings.publicAddress);
}
