import { matchMaker } from "@colyseus/core";
import express, { type Router } from "express";
import { collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";
import type { CheckQueue } from "./leaderboards/check-queue.ts";

/** Labels come from this list alone, so that no request can add one. */
const ROUTES = ["rooms", "missed-matches", "runs", "boards", "player"];

/** Times the requests to `/api` that pass through it, and serves `/metrics` for Prometheus. */
export function metricsRoutes(checker: CheckQueue): Router {
  const register = new Registry();
  collectDefaultMetrics({ register });
  const gauge = (name: string, help: string, read: () => number): Gauge =>
    new Gauge({
      name,
      help,
      registers: [register],
      collect() {
        this.set(read());
      },
    });
  gauge("carom_rooms", "Rooms in this process", () => matchMaker.stats.local.roomCount);
  gauge("carom_players", "Players in those rooms", () => matchMaker.stats.local.ccu);
  gauge("carom_runs_waiting", "Runs whose check has not ended", () => checker.waiting);
  const requests = new Histogram({
    name: "carom_api_request_duration_seconds",
    help: "How long requests to /api take",
    labelNames: ["method", "route", "status"],
    registers: [register],
  });

  const router = express.Router();
  router.use("/api", ({ method, path }, response, next) => {
    const end = requests.startTimer({
      method,
      route: ROUTES.find((route) => route === path.split("/")[1]) ?? "other",
    });
    response.on("finish", () => end({ status: response.statusCode }));
    next();
  });
  return router.get("/metrics", async (_, response) => {
    response.type(register.contentType).send(await register.metrics());
  });
}
