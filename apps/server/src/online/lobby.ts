// oxlint-disable oxc/no-async-endpoint-handlers -- Express 5 passes a rejection on to the error handlers
import { type Listing, PROTOCOL, REFUSALS, type Refusal, requestSchema } from "@carom/air-hockey/online";
import { parse } from "@carom/engine";
import { matchMaker } from "@colyseus/core";
import express, { type RequestHandler, type Router } from "express";
import * as v from "valibot";
import { HttpError } from "../http-error.ts";
import { MAX_LISTED_ROOMS, SEATS_PER_PLAYER } from "../limits.ts";
import { hashOf } from "../player-key.ts";
import { parseSmallJsonBody } from "../read-body.ts";
import { requesterOf } from "../requester.ts";
import type { Settings } from "../settings.ts";
import type { Directory, ListedRoom } from "./directory.ts";
import type { Guest, HockeyRoom, RoomSettings } from "./room.ts";

export const ROOM_NAME = "air-hockey";

function refused(reason: Refusal): HttpError {
  const [status, words] = REFUSALS[reason];
  return new HttpError(status, words, { reason });
}

function unanswered(cause: unknown): never {
  throw new HttpError(503, "The server that has the room doesn't answer. Try again soon.", {
    cause,
    params: { what: "room" },
  });
}

const hasSeat = (room: ListedRoom, player: string): boolean =>
  room.metadata?.players.includes(player) ?? false;

/**
 * Lists rooms, makes them, and gives out seats. This stands in for Colyseus's own routes, which set no limits.
 * Every request but a return to a seat passes `limit`.
 */
export function lobby(directory: Directory, limit: RequestHandler, settings: Settings): Router {
  const { roomsPerAddress, wrongPasswordsPerMinute, returnMs, resumeCountdownMs } = settings;
  /** Rooms are found and made one at a time, so that two who ask for a quick match at once meet. */
  let turn: Promise<unknown> = Promise.resolve();
  function inTurn<T>(work: () => Promise<T>): Promise<T> {
    const done = turn.then(work);
    turn = done.catch(() => {});
    return done;
  }

  const ownRooms = (): ListedRoom[] => directory.driver.rooms;
  const allRooms = async (): Promise<ListedRoom[]> => [...(await directory.others()), ...ownRooms()];

  /** A room of this process is found without Redis. */
  async function roomOf(code: string): Promise<ListedRoom | undefined> {
    const isIt = ({ roomId }: ListedRoom): boolean => roomId === code;
    return ownRooms().find(isIt) ?? (await directory.others()).find(isIt);
  }

  function admit(code: string, guest: Guest, password: string): Promise<Refusal | null> {
    return matchMaker
      .remoteRoomCall<HockeyRoom, "admit">(code, "admit", [guest, password])
      .catch(async (): Promise<Refusal> => {
        // The room is gone, unless it is Redis that failed.
        await directory.others();
        return "missing";
      });
  }

  async function create(
    guest: Guest,
    wish: Pick<RoomSettings, "title" | "password" | "quick">,
  ): Promise<string> {
    const rooms = await allRooms();
    if (rooms.filter((room) => hasSeat(room, guest.player)).length >= SEATS_PER_PLAYER)
      throw refused("seats");
    if (rooms.filter(({ metadata }) => metadata?.owner === guest.address).length >= roomsPerAddress)
      throw refused("rooms");
    const room: RoomSettings = {
      ...wish,
      owner: guest.address,
      wrongPasswordsPerMinute,
      returnMs,
      resumeCountdownMs,
    };
    const { roomId } = await matchMaker.createRoom(ROOM_NAME, room).catch(unanswered);
    await admit(roomId, guest, wish.password);
    return roomId;
  }

  async function quick(guest: Guest): Promise<string> {
    for (const { roomId, metadata } of await allRooms()) {
      if (metadata?.quick && metadata.open && (await admit(roomId, guest, "")) === null) return roomId;
    }
    return create(guest, { title: "Quick match", password: "", quick: true });
  }

  const limitNewcomers: RequestHandler = async (request, response, next) => {
    const asked = v.safeParse(requestSchema, request.body);
    const room = asked.success && asked.output.type === "join" && (await roomOf(asked.output.code));
    if (room && hasSeat(room, hashOf(asked.output.key))) next();
    else await limit(request, response, next);
  };

  const router = express.Router();
  router.get("/", limit, async (_, response) => {
    const listings = (await allRooms()).flatMap(({ roomId, metadata }): Listing[] =>
      metadata?.open
        ? [
            {
              code: roomId,
              title: metadata.title,
              locked: metadata.hasPassword,
              defaultTitle: metadata.defaultTitle,
            },
          ]
        : [],
    );
    response.json(listings.slice(-MAX_LISTED_ROOMS));
  });

  router.post("/", parseSmallJsonBody, limitNewcomers, async (request, response) => {
    const asked = HttpError.from(400, () => parse(requestSchema, request.body, "request"));
    if (asked.protocol !== PROTOCOL) throw refused("outdated");
    const guest = { player: hashOf(asked.key), address: requesterOf(request).address };
    if (asked.type === "quick") response.json({ code: await inTurn(() => quick(guest)) });
    else if (asked.type === "create") {
      const { title, password } = asked;
      response.json({ code: await inTurn(() => create(guest, { title, password, quick: false })) });
    } else {
      const room = await roomOf(asked.code);
      if (!room) throw refused("missing");
      const refusal = await admit(room.roomId, guest, asked.password);
      if (refusal) throw refused(refusal);
      response.json(await matchMaker.reserveSeatFor(room, { player: guest.player }).catch(unanswered));
    }
  });
  return router;
}
