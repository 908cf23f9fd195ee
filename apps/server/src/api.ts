import compression from "compression";
import express, { type Express } from "express";
import { rateLimit } from "express-rate-limit";
import type { Checker } from "./boards/checker.ts";
import type { Database } from "./boards/database.ts";
import { leaderboards } from "./boards/routes.ts";
import { answerError, HttpError } from "./http-error.ts";
import { lobby } from "./online/lobby.ts";
import type { Settings } from "./settings.ts";

/** A lobby asks 40 times a minute, and a whole class may share an address. */
const REQUESTS_A_MINUTE = 3000;

/** All that the server answers besides the hub's files. */
export function createApi(settings: Settings, db: Database, checker: Checker): Express {
  const app = express().disable("x-powered-by").set("trust proxy", settings.proxies);
  app.get("/healthz", (_, response) => void response.type("text").send("ok"));
  app.get(
    "/server.json",
    (_, response) => void response.set("cache-control", "no-store").json({ server: true }),
  );

  const message = { error: `Over ${REQUESTS_A_MINUTE} requests in a minute. Wait a little.` };
  app.use("/api", rateLimit({ windowMs: 60_000, limit: REQUESTS_A_MINUTE, message, validate: false }));
  app.use("/api", (_, response, next) => {
    response.set("cache-control", "no-store");
    next();
  });
  app.use("/api", compression());
  app.use("/api/rooms", lobby(settings));
  app.use("/api", leaderboards(db, checker, settings.runsAMinute));
  app.use("/api", () => {
    throw new HttpError(404, "There is no such route");
  });
  return app.use("/api", answerError);
}
