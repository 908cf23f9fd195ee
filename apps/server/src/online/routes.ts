// oxlint-disable oxc/no-async-endpoint-handlers -- Express 5 passes a rejection on to the error handlers
import { parse } from "@carom/engine";
import { protocolOf } from "@carom/netplay";
import type { HostedGame } from "@carom/netplay/server";
import express, { type Request, type RequestHandler, type Router } from "express";
import * as v from "valibot";
import { ONLINE_GAMES } from "../games.ts";
import { HttpError } from "../http-error.ts";
import { hashOf, keySchema } from "../player-key.ts";
import { parseSmallJsonBody } from "../read-body.ts";
import { requesterOf } from "../requester.ts";
import type { Services } from "../services.ts";
import { reachableRooms } from "./directory.ts";
import { legacyListingsOf, listingsOf } from "./listings.ts";
import type { Visitor } from "./lobby.ts";
import { LobbyFeed } from "./lobby-feed.ts";
import { refused } from "./refusals.ts";
import { roomRequestSchema } from "./room-request.ts";

function gameOf(id: unknown): HostedGame {
  const game = ONLINE_GAMES.find(({ rules }) => rules.id === id);
  if (!game) throw refused("no-game");
  return game;
}

/** The game of a request that names none. */
function legacyGame(): HostedGame {
  const game = ONLINE_GAMES.find(({ legacy }) => legacy);
  if (!game) throw refused("outdated");
  return game;
}

/**
 * Lists rooms, makes them, and gives out places. This stands in for Colyseus's own routes, which set no limits.
 * Every request but a return to a place passes `limit`.
 */
export function roomRoutes({ lobby, directory }: Services, limit: RequestHandler): Router {
  const feed = new LobbyFeed(directory);

  const limitNewcomers: RequestHandler = async (request, response, next) => {
    const { success, output: asked } = v.safeParse(roomRequestSchema, request.body);
    if (success && asked.type === "join" && (await lobby.hasPlace(hashOf(asked.key), asked.code))) next();
    else await limit(request, response, next);
  };

  const router = express.Router();
  router.get("/", limit, async ({ query }, response) => {
    const isLegacy = query.game === undefined;
    const { id } = (isLegacy ? legacyGame() : gameOf(query.game)).rules;
    response.json((isLegacy ? legacyListingsOf : listingsOf)(await reachableRooms(directory), id));
  });

  router.get("/events", limit, (request, response) =>
    feed.open(requesterOf(request), gameOf(request.query.game).rules.id, response),
  );

  router.post("/", parseSmallJsonBody, limitNewcomers, async (request, response) => {
    const asked = HttpError.from(400, () => parse(roomRequestSchema, request.body, "request"));
    const isLegacy = asked.game === undefined;
    const game = isLegacy ? legacyGame() : gameOf(asked.game);
    if (asked.protocol !== (isLegacy ? game.legacy?.protocol : protocolOf(game))) throw refused("outdated");
    const visitor: Visitor = { id: hashOf(asked.key), address: requesterOf(request).address, game, isLegacy };
    if (asked.type === "join") response.json(await lobby.join(visitor, asked.code, asked.password));
    else if (asked.type === "quick") response.json({ code: await lobby.quickMatch(visitor) });
    else response.json({ code: await lobby.create(visitor, asked.title, asked.password) });
  });
  return router;
}

/** Lets a player fetch and acknowledge the matches whose records they did not receive. */
export function missedMatchRoutes({ lobby: { missedMatches } }: Services): Router {
  const ownerOf = (request: Request): { player: string; game: string } => ({
    player: hashOf(HttpError.from(400, () => parse(keySchema, request.get("carom-key"), "carom-key"))),
    game: gameOf(request.query.game).rules.id,
  });
  const keyOf = (request: Request<{ id: string }>): { player: string; game: string; id: string } => ({
    ...ownerOf(request),
    id: HttpError.from(400, () => parse(v.pipe(v.string(), v.uuid()), request.params.id, "id")),
  });

  const router = express.Router();
  router.get("/missed-matches", async (request, response) => {
    const { player, game } = ownerOf(request);
    response.json(await missedMatches.list(player, game));
  });
  // Another tab may have acknowledged it since it was listed, which is no fault.
  router.get("/missed-matches/:id", async (request, response) => {
    response.type("json").send((await missedMatches.read(keyOf(request))) ?? "null");
  });
  router.delete("/missed-matches/:id", async (request, response) => {
    const key = keyOf(request);
    await missedMatches.delete(key);
    response.json({ id: key.id });
  });
  return router;
}
