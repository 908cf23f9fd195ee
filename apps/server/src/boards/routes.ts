import express, { type Router } from "express";
import { rateLimit } from "express-rate-limit";
import { GAMES } from "../games.ts";
import { HttpError } from "../http-error.ts";
import type { Checker } from "./checker.ts";
import type { Database } from "./database.ts";
import { boardsOf, enter, replayOf, topOf } from "./store.ts";

/** It holds for what a compressed body unpacks to, too. */
const MAX_BODY = "8mb";
const WORD = /^[\w-]{1,64}$/;

export function leaderboards(db: Database, checker: Checker, runsAMinute: number): Router {
  const router = express.Router();
  const message = { error: `Over ${runsAMinute} runs in a minute. Wait a little` };
  const limit = rateLimit({ windowMs: 60_000, limit: runsAMinute, message, validate: false });

  router.post(
    "/runs",
    limit,
    express.raw({ type: () => true, limit: MAX_BODY }),
    async ({ body }, response) => {
      if (!Buffer.isBuffer(body)) throw new HttpError(400, "The request has no body");
      const run = await checker.check(body);
      response.json(await enter(db, run, Date.now()));
    },
  );

  router.get("/runs/:id", async ({ params: { id } }, response) => {
    const replay = WORD.test(id) && (await replayOf(db, id));
    if (!replay) throw new HttpError(404, "That run is on no leaderboard");
    response.type("json").send(replay);
  });

  // Null says that the game has no leaderboards.
  router.get("/boards/:game", async ({ params: { game } }, response) => {
    const rules = GAMES.find(({ id }) => id === game);
    response.json(rules ? await boardsOf(db, game, rules.version) : null);
  });

  router.get("/boards/:game/:board", async ({ params: { game, board }, query }, response) => {
    const rules = GAMES.find(({ id }) => id === game);
    if (!rules || !WORD.test(board)) throw new HttpError(404, "There is no such leaderboard");
    const version = Number(query.version ?? rules.version);
    if (!(Number.isInteger(version) && version > 0 && version <= rules.version))
      throw new HttpError(400, `version must be from 1 to ${rules.version}`);
    response.json(await topOf(db, { game, version, board }));
  });
  return router;
}
