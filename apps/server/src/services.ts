import { CheckQueue } from "./leaderboards/check-queue.ts";
import { openDatabase } from "./leaderboards/database.ts";
import type { Database } from "./leaderboards/table-types.ts";
import { type Directory, openDirectory } from "./online/directory.ts";
import { Lobby } from "./online/lobby.ts";
import type { Settings } from "./settings.ts";

/** What the routes depend on. */
export interface Services {
  db: Database;
  checker: CheckQueue;
  directory: Directory;
  lobby: Lobby;
}

export async function openServices(settings: Settings, checkerScript: URL): Promise<Services> {
  const db = await openDatabase(settings);
  const checker = new CheckQueue(checkerScript, settings.checkMs);
  const directory = await openDirectory(settings.redisUrl);
  return { db, checker, directory, lobby: new Lobby(db, directory, settings) };
}

export async function closeServices({ db, checker, directory }: Services): Promise<void> {
  directory.close();
  await Promise.all([checker.stop(), db.destroy()]);
}
