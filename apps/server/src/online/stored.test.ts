// The fixtures are what version 1 of each format stored. They never change.
import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { parse } from "@carom/engine";
import { protocolOf } from "@carom/netplay";
import { fetchMissedMatches, listRooms } from "@carom/netplay/client";
import { type SuspendedRoom, suspendedRoomSchema, type WireMatchRecord } from "@carom/netplay/server";
import { afterAll, expect, test } from "vitest";
import { openDatabase } from "../leaderboards/database.ts";
import { MISSED_MATCH_MS, MISSED_MATCHES_PER_PLAYER, SUSPENDED_ROOM_MS } from "../limits.ts";
import { hashOf } from "../player-key.ts";
import { serve } from "../server.fixture.ts";
import { MissedMatches } from "./missed-matches.ts";
import { enter, hockey, playersOf, puzzle, until } from "./players.fixture.ts";
import { SuspendedRooms } from "./suspended-rooms.ts";

const REQUESTS_PER_MINUTE = 50;
const { base, post, settings } = await serve({
  resumeCountdownMs: 0,
  proxies: 1,
  requestsPerMinute: REQUESTS_PER_MINUTE,
});
const db = await openDatabase(settings);
afterAll(() => db.destroy());
const { newPlayer } = playersOf(base);
const [red, blue] = ["a", "b"].map((digit) => ({ base, game: hockey, key: digit.repeat(32) }));

const [ROOM_V1, MATCH_V1] = ["suspended-room-v1.json", "missed-match-v1.json"].map((name) =>
  readFileSync(new URL(name, import.meta.url), "utf8"),
);
const pack = (json: string) => gzipSync(json).toString("base64");

async function storeRoom(code: string, change?: (room: SuspendedRoom) => void) {
  const room = { ...parse(suspendedRoomSchema, JSON.parse(ROOM_V1), "room"), code };
  change?.(room);
  await new SuspendedRooms(db).save([room]);
}

const askToJoin = (code: string, key: string, address: string) =>
  post(
    "api/rooms",
    { type: "join", code, key, game: hockey.rules.id, protocol: protocolOf(hockey) },
    { "x-forwarded-for": address },
  );

test("a room of format 1 opens with its title, password, tally and score", async () => {
  const code = "67PQZS";
  const members = [red, blue].map(({ key }) => hashOf(key)).join(" ");
  const row = { code, game: "air-hockey", members, room: pack(ROOM_V1), suspended: Date.now(), claimed: 0 };
  await db.insertInto("suspended_rooms").values(row).execute();
  expect((await enter(newPlayer(puzzle), code)).view.failure?.code).toBe("other-game");

  const players = [await enter(red, code), await enter(blue, code)];
  for (const { match } of players) await until(() => expect(match.takesCommands).toBe(true));
  expect(players[1].match.replica?.confirmedState).toMatchObject({ goals: [0, 1] });
  expect(players[1].view.room).toMatchObject({ title: "Friday", members: [{ wins: 1 }, { wins: 0 }] });
  expect((await enter(newPlayer(), code)).view.connection).toBe("locked");
  expect((await enter(newPlayer(), code, { password: "Sesame" })).view.connection).toBe("connected");
  expect(await db.selectFrom("suspended_rooms").selectAll().execute()).toEqual([]);
});

test("a room that is asked for many times at once is opened once, and is never missing", async () => {
  await storeRoom("AAAAAA");
  const answers = await Promise.all([1, 2, 3, 4, 5, 6].map(() => askToJoin("AAAAAA", red.key, "10.0.0.1")));
  expect(answers.map(({ status }) => status).filter((status) => status !== 503)).toContain(200);
  expect(answers.filter(({ status }) => status !== 200 && status !== 503)).toEqual([]);
  expect((await listRooms(red)).filter(({ code }) => code === "AAAAAA")).toHaveLength(1);
});

test("no limit keeps a player from a seat in a suspended room", async () => {
  await storeRoom("BBBBBB");
  for (let k = 0; k < REQUESTS_PER_MINUTE; k++) await askToJoin("", newPlayer().key, "10.0.0.2");
  expect((await askToJoin("BBBBBB", newPlayer().key, "10.0.0.2")).status).toBe(429);
  expect((await askToJoin("BBBBBB", blue.key, "10.0.0.2")).status).toBe(200);
});

test("a match begun under other rules is lost, but its room and tally are not", async () => {
  await storeRoom("CCCCCC", ({ room }) => void (room.match!.recordings[0].version = 0));
  const { room } = (await enter(red, "CCCCCC")).view;
  expect(room).toMatchObject({ match: undefined, members: [{ wins: 1 }, { wins: 0 }] });
});

test("a room that nobody came back to expires", async () => {
  await storeRoom("DDDDDD");
  await db
    .updateTable("suspended_rooms")
    .set({ suspended: Date.now() - SUSPENDED_ROOM_MS })
    .execute();
  expect((await enter(red, "DDDDDD")).view.failure?.code).toBe("missing");
  await new SuspendedRooms(db).deleteExpired();
  expect(await db.selectFrom("suspended_rooms").selectAll().execute()).toEqual([]);
});

test("a missed match of format 1 is fetched with its recording", async () => {
  const [player, id] = [newPlayer(), "ee7de882-5a08-4a8a-b3b4-8cd874f9f091"];
  const row = { player: hashOf(player.key), game: "air-hockey", id, finished: Date.now() };
  await db
    .insertInto("missed_matches")
    .values({ ...row, record: pack(MATCH_V1) })
    .execute();
  const inputs = [{ at: 5, seat: 0, command: { type: "move", x: 10, y: 300 } }];
  expect(await fetchMissedMatches(player)).toMatchObject([
    { id, seat: 1, winner: 0, reason: "left", names: ["Zoë", ""], recordings: [{ inputs, endedAt: 509 }] },
  ]);
});

test("only a player's newest missed matches are kept, and not for ever", async () => {
  const missed = new MissedMatches(db);
  // oxlint-disable-next-line typescript/no-unsafe-assignment -- the test above reads it
  const record: WireMatchRecord = JSON.parse(MATCH_V1);
  const add = (player: string, finishedAt: number) => {
    const id = randomUUID();
    missed.add("air-hockey", { ...record, id, finishedAt, playerIds: ["rival", player] });
    return id;
  };
  const now = Date.now();
  add("gone", now - MISSED_MATCH_MS);
  const ids = Array.from({ length: MISSED_MATCHES_PER_PLAYER + 2 }, (_, k) => add("busy", now + k));
  expect(await missed.list("busy", "air-hockey")).toEqual(ids.slice(2));
  expect(await missed.list("gone", "air-hockey")).toEqual([]);
  await missed.deleteExpired();
  expect(await db.selectFrom("missed_matches").select("id").where("player", "=", "gone").execute()).toEqual(
    [],
  );
});
