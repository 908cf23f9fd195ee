import compression from "compression";
import express, { type Express, type NextFunction, type Request, type Response } from "express";
import { generalCodeOf, HttpError } from "./http-error.ts";
import { leaderboardRoutes } from "./leaderboards/routes.ts";
import { PLAYER_REQUESTS_PER_MINUTE } from "./limits.ts";
import { log } from "./log.ts";
import { metricsRoutes } from "./metrics.ts";
import { missedMatchRoutes, roomRoutes } from "./online/routes.ts";
import { createRateLimiter } from "./rate-limit.ts";
import { readinessHandler } from "./readiness.ts";
import type { Services } from "./services.ts";
import type { Settings } from "./settings.ts";

/** Sends every error as `{ error, code, params, reason }`. Express's own errors have only a status. */
function sendError(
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
    .json({ error: status === 500 ? "Something went wrong on the server" : message, code, params, reason });
}

/** Every route except the hub's static files. */
export function createApi(settings: Settings, services: Services): Express {
  const { db, checker } = services;
  const app = express().disable("x-powered-by").set("trust proxy", settings.proxies);
  if (settings.metrics) app.use(metricsRoutes(checker));
  app.get("/healthz", (_, response) => void response.type("text").send("ok"));
  app.get("/readyz", readinessHandler(services));
  app.get(
    "/server.json",
    (_, response) => void response.set("cache-control", "no-store").json({ server: true }),
  );

  app.use("/api", compression(), (_, response, next) => {
    // `carom-api` lets a page tell this server's refusals from a proxy's.
    response.set({ "cache-control": "no-store", "carom-api": "1" });
    next();
  });
  const limit = createRateLimiter({
    what: "requests",
    perPlayer: PLAYER_REQUESTS_PER_MINUTE,
    perAddress: settings.requestsPerMinute,
  });
  app.use("/api/rooms", roomRoutes(services, limit));
  app.use(
    "/api",
    limit,
    missedMatchRoutes(services),
    leaderboardRoutes(db, checker, settings.runsPerMinute),
    () => {
      throw new HttpError(404, "There is no such route");
    },
  );
  return app.use("/api", sendError);
}
