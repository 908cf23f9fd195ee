#!/usr/bin/env node
import { fileURLToPath } from "node:url";
import { openDatabase } from "./leaderboards/database.ts";
import { getRunWithEntry, removeEntry } from "./leaderboards/store.ts";
import { log } from "./log.ts";
import { startServer } from "./server.ts";
import { HELP, readSettings, type Settings } from "./settings.ts";

const HUB_FOLDER = fileURLToPath(new URL("../../hub/dist", import.meta.url));

async function serve(settings: Settings): Promise<void> {
  const server = await startServer(HUB_FOLDER, new URL("checker.js", import.meta.url), settings);
  // An unhandled rejection in a library must not crash the process and end every match.
  process.on("unhandledRejection", (error) => log.error({ err: error }, "A rejection was not handled"));
  let stopping: Promise<void> | undefined;
  for (const signal of ["SIGINT", "SIGTERM"]) {
    process.on(signal, () => void (stopping ??= server.stop().finally(() => process.exit())));
  }
  console.log(`Carom is open at ${server.urls.join(" and ")}`);
}

async function removeAsHost(settings: Settings, id: string): Promise<void> {
  const db = await openDatabase(settings);
  try {
    const entry = (await getRunWithEntry(db, id))?.entry;
    if (!entry) throw new Error(`No leaderboard has an entry ${id}`);
    await removeEntry(db, entry, "byHost");
    console.log(`Removed ${entry.score} by ${entry.name} from ${entry.game}, ${entry.board}`);
  } finally {
    await db.destroy();
  }
}

try {
  const settings = readSettings(process.argv.slice(2), process.env);
  if (settings.help) console.log(HELP);
  else if (settings.remove === undefined) await serve(settings);
  else await removeAsHost(settings, settings.remove);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
}
