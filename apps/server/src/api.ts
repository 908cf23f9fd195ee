import compression from "compression";
import express, { type Express, type NextFunction, type Request, type Response } from "express";
import { leaderboards } from "./boards/routes.ts";
import { generalCodeOf, HttpError } from "./http-error.ts";
import { limitRate } from "./limits.ts";
import { log } from "./log.ts";
import { metrics } from "./metrics.ts";
import { lobby } from "./online/lobby.ts";
import { readiness } from "./readiness.ts";
import type { Services } from "./services.ts";
import type { Settings } from "./settings.ts";

/** In a minute. A lobby asks 40 times. */
const REQUESTS_PER_PLAYER = 600;

/** Sends every error as `{ error, code, params, reason }`. Express's own errors have only a status. */
function answerError(
  error: Error & { status?: number },
  _: Request,
  response: Response,
  __: NextFunction,
): void {
  const { status = 500, message, cause } = error;
  if (status >= 500)
    log.error(
      { err: cause ?? error, method: response.req.method, url: response.req.originalUrl, status },
      message,
    );
  const {
    code = generalCodeOf(status),
    params,
    reason,
  }: Partial<HttpError> = error instanceof HttpError ? error : {};
  response
    .status(status)
    .json({ error: status === 500 ? "The server has a fault" : message, code, params, reason });
}

/** All that the server answers besides the hub's files. */
export function createApi(settings: Settings, services: Services): Express {
  const { db, checker, directory } = services;
  const app = express().disable("x-powered-by").set("trust proxy", settings.proxies);
  if (settings.metrics) app.use(metrics(checker));
  app.get("/healthz", (_, response) => void response.type("text").send("ok"));
  app.get("/readyz", readiness(services));
  app.get(
    "/server.json",
    (_, response) => void response.set("cache-control", "no-store").json({ server: true }),
  );

  app.use("/api", compression(), (_, response, next) => {
    // `carom-api` lets a page tell this server's refusals from a proxy's.
    response.set({ "cache-control": "no-store", "carom-api": "1" });
    next();
  });
  const limit = limitRate({
    what: "requests",
    perPlayer: REQUESTS_PER_PLAYER,
    perAddress: settings.requestsAMinute,
  });
  app.use("/api/rooms", lobby(directory, limit, settings));
  app.use("/api", limit, leaderboards(db, checker, settings.runsAMinute), () => {
    throw new HttpError(404, "There is no such route");
  });
  return app.use("/api", answerError);
}
