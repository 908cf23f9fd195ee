import { CheckQueue } from "./leaderboards/check-queue.ts";
import { openDatabase } from "./leaderboards/database.ts";
import type { Database } from "./leaderboards/table-types.ts";
import { type Directory, openDirectory } from "./online/directory.ts";
import type { Settings } from "./settings.ts";

/** What the routes depend on. */
export interface Services {
  db: Database;
  checker: CheckQueue;
  directory: Directory;
}

export async function openServices(settings: Settings, checkerScript: URL): Promise<Services> {
  return {
    db: await openDatabase(settings),
    checker: new CheckQueue(checkerScript, settings.checkMs),
    directory: await openDirectory(settings.redisUrl),
  };
}

export async function closeServices({ db, checker, directory }: Services): Promise<void> {
  directory.close();
  await Promise.all([checker.stop(), db.destroy()]);
}
