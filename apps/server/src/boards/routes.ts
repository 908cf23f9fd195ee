// oxlint-disable oxc/no-async-endpoint-handlers -- Express 5 passes a rejection on to the error handlers
import { parse } from "@carom/engine";
import { parsePlayerName } from "@carom/scoring";
import express, { type NextFunction, type Request, type Response, type Router } from "express";
import * as v from "valibot";
import type { SizeLimit } from "../body.ts";
import { GAMES } from "../games.ts";
import { HttpError } from "../http-error.ts";
import { limitRate } from "../limits.ts";
import { receive, smallJson } from "../receive.ts";
import { senderOf } from "../sender.ts";
import type { Checker } from "./checker.ts";
import { databaseFault } from "./database.ts";
import {
  boardsOf,
  enter,
  entryOf,
  remove,
  rename,
  replayOf,
  topOf,
  type Watchable,
  watchable,
} from "./store.ts";
import type { Board, Database } from "./tables.ts";

const RUN_SIZE: SizeLimit = { bytes: 8 * 2 ** 20, message: "The run is over the limit of 8 MB" };
/** In a minute. A player who has been offline sends many at once. */
const RUNS_PER_PLAYER = 120;
const BUGS = [TypeError, RangeError, ReferenceError, SyntaxError];
const WORD = /^[\w-]{1,64}$/;
const renamingSchema = v.object({ name: v.string() });

function playerOf(request: Request): string {
  const { player } = senderOf(request);
  if (!player) throw new HttpError(400, "The header carom-key must hold the player's key, of 32 hex digits");
  return player;
}

function boardOf({ params: { game, board }, query }: Request<{ game: string; board: string }>): Board {
  const rules = GAMES.find(({ id }) => id === game);
  if (!rules || !WORD.test(board))
    throw new HttpError(404, "There is no such leaderboard", { code: "no-leaderboard" });
  const version = Number(query.version ?? rules.version);
  if (!(Number.isInteger(version) && version > 0 && version <= rules.version))
    throw new HttpError(400, `version must be from 1 to ${rules.version}`);
  return { game, version, board };
}

export function leaderboards(db: Database, checker: Checker, runsAMinute: number): Router {
  async function runOf(id: string): Promise<Watchable> {
    const run = WORD.test(id) && (await watchable(db, id));
    if (!run) throw new HttpError(404, "That run is on no leaderboard", { code: "run-not-found" });
    return run;
  }

  const router = express.Router();
  const limit = limitRate({ what: "runs", perPlayer: RUNS_PER_PLAYER, perAddress: runsAMinute });
  router.post("/runs", limit, async (request, response) => {
    const gone = new AbortController();
    response.on("close", () => gone.abort());
    const run = await checker.check(await receive(request, RUN_SIZE), senderOf(request), gone.signal);
    response.json(await enter(db, run, Date.now()));
  });

  router.get("/runs/:id", async ({ params: { id } }, response) => {
    response.type("json").send(replayOf(await runOf(id)));
  });

  router.delete("/runs/:id", async (request, response) => {
    const [{ id }, player] = [request.params, playerOf(request)];
    const { entry } = await runOf(id);
    if (entry.player !== player)
      throw new HttpError(403, "That run is another player's", { code: "run-not-yours" });
    await remove(db, entry, "byPlayer");
    response.json({ id });
  });

  router.put("/player", smallJson, async (request, response) => {
    const player = playerOf(request);
    const name = HttpError.from(422, () =>
      parsePlayerName(parse(renamingSchema, request.body, "request").name),
    );
    await rename(db, player, name);
    response.json({ name });
  });

  // Null says that the game has no leaderboards.
  router.get("/boards/:game", async ({ params: { game } }, response) => {
    const rules = GAMES.find(({ id }) => id === game);
    response.json(rules ? await boardsOf(db, game, rules.version) : null);
  });

  router.get("/boards/:game/:board", async (request, response) => {
    response.json(await topOf(db, boardOf(request)));
  });

  router.get("/boards/:game/:board/mine", async (request, response) => {
    response.json((await entryOf(db, { ...boardOf(request), player: playerOf(request) })) ?? null);
  });

  // A driver's errors have no common type. So any error is the database's, unless it is a refusal or a bug of ours.
  const isOurs = (error: Error): boolean => "status" in error || BUGS.some((type) => error instanceof type);
  return router.use((error: Error, _: Request, __: Response, next: NextFunction) =>
    next(isOurs(error) ? error : databaseFault(error)),
  );
}
