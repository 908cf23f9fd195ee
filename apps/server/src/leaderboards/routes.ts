// oxlint-disable oxc/no-async-endpoint-handlers -- Express 5 passes a rejection on to the error handlers
import { parse } from "@carom/engine";
import { parsePlayerName } from "@carom/scoring";
import express, { type NextFunction, type Request, type Response, type Router } from "express";
import * as v from "valibot";
import { RANKED_RULES } from "../games.ts";
import { HttpError } from "../http-error.ts";
import { PLAYER_RUNS_PER_MINUTE, RUN_SIZE_LIMIT } from "../limits.ts";
import { createRateLimiter } from "../rate-limit.ts";
import { parseSmallJsonBody, readBody } from "../read-body.ts";
import { requesterOf } from "../requester.ts";
import type { CheckQueue } from "./check-queue.ts";
import { toDatabaseError } from "./database.ts";
import {
  getEntry,
  getRunWithEntry,
  getTopEntries,
  listBoards,
  type RunWithEntry,
  removeEntry,
  renamePlayer,
  replayJsonOf,
  submitRun,
} from "./store.ts";
import type { BoardKey, Database } from "./table-types.ts";

const PROGRAMMING_ERRORS = [TypeError, RangeError, ReferenceError, SyntaxError];
const ID_PATTERN = /^[\w-]{1,64}$/;
const renameSchema = v.object({ name: v.string() });

function requirePlayer(request: Request): string {
  const { player } = requesterOf(request);
  if (!player) throw new HttpError(400, "The header carom-key must hold the player's key, of 32 hex digits");
  return player;
}

function requireBoard({
  params: { game, board },
  query,
}: Request<{ game: string; board: string }>): BoardKey {
  const rules = RANKED_RULES.find(({ id }) => id === game);
  if (!rules || !ID_PATTERN.test(board))
    throw new HttpError(404, "There is no such leaderboard", { code: "no-leaderboard" });
  const version = Number(query.version ?? rules.version);
  if (!(Number.isInteger(version) && version > 0 && version <= rules.version))
    throw new HttpError(400, `version must be from 1 to ${rules.version}`);
  return { game, version, board };
}

export function leaderboardRoutes(db: Database, checker: CheckQueue, runsPerMinute: number): Router {
  async function requireRun(id: string): Promise<RunWithEntry> {
    const run = ID_PATTERN.test(id) && (await getRunWithEntry(db, id));
    if (!run) throw new HttpError(404, "That run is on no leaderboard", { code: "run-not-found" });
    return run;
  }

  const router = express.Router();
  const limit = createRateLimiter({
    what: "runs",
    perPlayer: PLAYER_RUNS_PER_MINUTE,
    perAddress: runsPerMinute,
  });
  router.post("/runs", limit, async (request, response) => {
    const disconnected = new AbortController();
    response.on("close", () => disconnected.abort());
    const run = await checker.check(
      await readBody(request, RUN_SIZE_LIMIT),
      requesterOf(request),
      disconnected.signal,
    );
    response.json(await submitRun(db, run, Date.now()));
  });

  router.get("/runs/:id", async ({ params: { id } }, response) => {
    response.type("json").send(replayJsonOf(await requireRun(id)));
  });

  router.delete("/runs/:id", async (request, response) => {
    const [{ id }, player] = [request.params, requirePlayer(request)];
    const { entry } = await requireRun(id);
    if (entry.player !== player)
      throw new HttpError(403, "That run is another player's", { code: "run-not-yours" });
    await removeEntry(db, entry, "byPlayer");
    response.json({ id });
  });

  router.put("/player", parseSmallJsonBody, async (request, response) => {
    const player = requirePlayer(request);
    const name = HttpError.from(422, () =>
      parsePlayerName(parse(renameSchema, request.body, "request").name),
    );
    await renamePlayer(db, player, name);
    response.json({ name });
  });

  // Null says that the game has no leaderboards.
  router.get("/boards/:game", async ({ params: { game } }, response) => {
    const rules = RANKED_RULES.find(({ id }) => id === game);
    response.json(rules ? await listBoards(db, game, rules.version) : null);
  });

  router.get("/boards/:game/:board", async (request, response) => {
    response.json(await getTopEntries(db, requireBoard(request)));
  });

  router.get("/boards/:game/:board/mine", async (request, response) => {
    response.json((await getEntry(db, { ...requireBoard(request), player: requirePlayer(request) })) ?? null);
  });

  // Database drivers' errors have no common type, so any error that is not an HTTP error or a bug counts as one.
  const isOwnError = (error: Error): boolean =>
    "status" in error || PROGRAMMING_ERRORS.some((type) => error instanceof type);
  return router.use((error: Error, _: Request, __: Response, next: NextFunction) =>
    next(isOwnError(error) ? error : toDatabaseError(error)),
  );
}
