import type { RequestHandler } from "express";
import { checkWritable, toDatabaseError } from "./leaderboards/database.ts";
import type { Services } from "./services.ts";

/** The route is public and each check writes to the disk, so its result is cached for this long. */
const CACHE_MS = 1000;

/** For each dependency, "ok" or what is wrong. */
type DependencyStatus = Record<"database" | "redis", string>;

/** Answers whether the database can be written and Redis answers: 200, or 503. */
export function readinessHandler({ db, directory }: Services): RequestHandler {
  let cached: Promise<DependencyStatus> | undefined;

  async function check(): Promise<DependencyStatus> {
    const [database, redis] = await Promise.all([
      checkWritable(db).then(
        () => "ok",
        (error: unknown) => toDatabaseError(error).message,
      ),
      directory.others().then(
        () => "ok",
        () => "Redis doesn't answer",
      ),
    ]);
    setTimeout(() => (cached = undefined), CACHE_MS).unref();
    return { database, redis };
  }

  return async (_, response) => {
    const { database, redis } = await (cached ??= check());
    const ready = database === "ok" && redis === "ok";
    response.status(ready ? 200 : 503).set("cache-control", "no-store");
    response.json({ ready, database, ...(directory.presence && { redis }) });
  };
}
