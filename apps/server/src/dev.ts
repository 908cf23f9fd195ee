import { Server } from "node:http";
import { fileURLToPath } from "node:url";
import type { ViteDevServer } from "vite";
import { createApi } from "./api.ts";
import { buildChecker } from "./boards/build-checker.ts";
import { hostRooms } from "./online/index.ts";
import { openServices } from "./services.ts";
import { readSettings } from "./settings.ts";

/** Runs made while developing stay off the real leaderboards. */
const SCRATCH = new URL("../node_modules/.cache/carom/", import.meta.url);

/** Puts the server's part of the arcade on Vite's own port. */
export async function mount({ httpServer, middlewares }: ViteDevServer): Promise<void> {
  const settings = readSettings([], { DATA_DIR: fileURLToPath(SCRATCH), ...process.env });
  const services = await openServices(settings, await buildChecker(SCRATCH));
  middlewares.use(createApi(settings, services));
  if (httpServer instanceof Server) await hostRooms(httpServer, services.directory, settings.publicAddress);
}
