import { type Listing, PROTOCOL, REFUSALS, type Refusal, requestSchema } from "@carom/air-hockey/online";
import { parse } from "@carom/engine";
import { type IRoomCache, matchMaker } from "@colyseus/core";
import express, { type Router } from "express";
import { HttpError } from "../http-error.ts";
import type { Settings } from "../settings.ts";
import type { HockeyRoom, RoomNotice, RoomSettings } from "./room.ts";

export const ROOM_NAME = "air-hockey";
const MAX_LISTED = 50;

function refused(reason: Refusal): HttpError {
  const [status, words] = REFUSALS[reason];
  return new HttpError(status, words, { reason });
}

async function allRooms(): Promise<IRoomCache<RoomNotice>[]> {
  return matchMaker.query<HockeyRoom>({ name: ROOM_NAME });
}

function admit(code: string, key: string, password: string, address: string): Promise<Refusal | null> {
  return matchMaker
    .remoteRoomCall<HockeyRoom, "admit">(code, "admit", [key, password, address])
    .catch(() => "missing");
}

/** Lists rooms, makes them, and gives out seats. This stands in for Colyseus's own routes, which set no limits. */
export function lobby({ roomsPerAddress, returnMs, readyMs }: Settings): Router {
  /** Rooms are found and made one at a time, so that two who ask for a quick match at once meet. */
  let turn: Promise<unknown> = Promise.resolve();
  function inTurn<T>(work: () => Promise<T>): Promise<T> {
    const done = turn.then(work);
    turn = done.catch(() => {});
    return done;
  }

  async function create(key: string, settings: Omit<RoomSettings, "returnMs" | "readyMs">): Promise<string> {
    const owned = (await allRooms()).filter(({ metadata }) => metadata?.owner === settings.owner);
    if (owned.length >= roomsPerAddress) throw refused("rooms");
    const { roomId } = await matchMaker.createRoom(ROOM_NAME, { ...settings, returnMs, readyMs });
    await admit(roomId, key, settings.password, settings.owner);
    return roomId;
  }

  async function quick(key: string, owner: string): Promise<string> {
    for (const { roomId, metadata } of await allRooms()) {
      if (metadata?.quick && metadata.open && (await admit(roomId, key, "", owner)) === null) return roomId;
    }
    return create(key, { title: "Quick match", password: "", quick: true, owner });
  }

  const router = express.Router();
  router.get("/", async (_, response) => {
    const listings = (await allRooms()).flatMap(({ roomId, metadata }): Listing[] =>
      metadata?.open ? [{ code: roomId, title: metadata.title, locked: metadata.hasPassword }] : [],
    );
    response.json(listings.slice(-MAX_LISTED));
  });

  router.post("/", express.json({ limit: "2kb" }), async ({ body, ip: owner = "" }, response) => {
    const request = HttpError.from(400, () => parse(requestSchema, body, "request"));
    const { key } = request;
    if (request.protocol !== PROTOCOL) throw refused("outdated");
    if (request.type === "quick") response.json({ code: await inTurn(() => quick(key, owner)) });
    else if (request.type === "create") {
      const { title, password } = request;
      response.json({ code: await inTurn(() => create(key, { title, password, quick: false, owner })) });
    } else {
      const room = (await allRooms()).find(({ roomId }) => roomId === request.code);
      if (!room) throw refused("missing");
      const refusal = await admit(room.roomId, key, request.password, owner);
      if (refusal) throw refused(refusal);
      response.json(await matchMaker.reserveSeatFor(room, { key }));
    }
  });
  return router;
}
