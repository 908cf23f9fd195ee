import type { RequestHandler } from "express";
import { checkWriting, databaseFault } from "./boards/database.ts";
import type { Services } from "./services.ts";

/** Anyone may ask, and a check writes to the disk. So those who ask within this time get the same answer. */
const KEPT_MS = 1000;

/** For each dependency, "ok" or what is wrong. */
type Findings = Record<"database" | "redis", string>;

/** Answers whether the database can be written and Redis answers: 200, or 503. */
export function readiness({ db, directory }: Services): RequestHandler {
  let kept: Promise<Findings> | undefined;

  async function check(): Promise<Findings> {
    const [database, redis] = await Promise.all([
      checkWriting(db).then(
        () => "ok",
        (error: unknown) => databaseFault(error).message,
      ),
      directory.others().then(
        () => "ok",
        () => "Redis doesn't answer",
      ),
    ]);
    setTimeout(() => (kept = undefined), KEPT_MS).unref();
    return { database, redis };
  }

  return async (_, response) => {
    const { database, redis } = await (kept ??= check());
    const ready = database === "ok" && redis === "ok";
    response.status(ready ? 200 : 503).set("cache-control", "no-store");
    response.json({ ready, database, ...(directory.presence && { redis }) });
  };
}
