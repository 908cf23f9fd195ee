import compression from "compression";
import express, { type Express, type NextFunction, type Request, type Response } from "express";
import { rateLimit } from "express-rate-limit";
import type { Checker } from "./boards/checker.ts";
import { leaderboards } from "./boards/routes.ts";
import type { Database } from "./boards/tables.ts";
import { HttpError } from "./http-error.ts";
import { log } from "./log.ts";
import { lobby } from "./online/lobby.ts";
import type { Settings } from "./settings.ts";

/** A lobby asks 40 times a minute, and a whole class may share an address. */
const REQUESTS_A_MINUTE = 3000;

/** Answers every error as `{ error, reason }`. Express's own refusals carry a status too. */
function answerError(
  error: Error & Partial<HttpError>,
  _: Request,
  response: Response,
  __: NextFunction,
): void {
  const { status = 500, message, reason, cause } = error;
  if (status >= 500)
    log.error(
      { err: cause ?? error, method: response.req.method, url: response.req.originalUrl, status },
      message,
    );
  response.status(status).json({ error: status === 500 ? "The server has a fault" : message, reason });
}

/** All that the server answers besides the hub's files. */
export function createApi(settings: Settings, db: Database, checker: Checker): Express {
  const app = express().disable("x-powered-by").set("trust proxy", settings.proxies);
  app.get("/healthz", (_, response) => void response.type("text").send("ok"));
  app.get(
    "/server.json",
    (_, response) => void response.set("cache-control", "no-store").json({ server: true }),
  );

  app.use("/api", (_, response, next) => {
    // The second lets a page tell this server's refusals from a proxy's.
    response.set({ "cache-control": "no-store", "carom-api": "1" });
    next();
  });
  const message = { error: `Over ${REQUESTS_A_MINUTE} requests in a minute. Wait a little.` };
  app.use("/api", rateLimit({ windowMs: 60_000, limit: REQUESTS_A_MINUTE, message, validate: false }));
  app.use("/api", compression());
  app.use("/api/rooms", lobby(settings));
  app.use("/api", leaderboards(db, checker, settings.runsAMinute));
  app.use("/api", () => {
    throw new HttpError(404, "There is no such route");
  });
  return app.use("/api", answerError);
}
