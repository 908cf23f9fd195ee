import type { MatchRecord } from "@carom/netplay";
import {
  acknowledgeMissedMatch,
  createRoom,
  fetchMissedMatches,
  findQuickMatch,
  type Listing,
  type LobbyAccess,
  listRooms,
  watchRooms,
} from "@carom/netplay/client";
import { expect, onTestFinished, test, vi } from "vitest";
import { STREAMS_PER_PLAYER } from "../limits.ts";
import { serve } from "../server.fixture.ts";
import { aim, enter, failureFrom, hockey, playersOf, puzzle, startMatch, until } from "./players.fixture.ts";

const { base } = await serve({ wrongPasswordsPerMinute: 7 });
const { newPlayer, host } = playersOf(base);

function watch(access: LobbyAccess) {
  const seen: { rooms?: Listing[]; failure?: string } = {};
  const watching = new AbortController();
  onTestFinished(() => watching.abort());
  watchRooms(access, {
    onRooms: (rooms) => (seen.rooms = rooms),
    onFailure: ({ message }) => (seen.failure = message),
    signal: watching.signal,
  });
  return { seen, stop: () => watching.abort() };
}

test("a game's lobby is pushed as its rooms open, fill, play and close", async () => {
  const { seen } = watch(newPlayer());
  await until(() => expect(seen.rooms).toEqual([]));
  const { code, client: red } = await host({ title: "  <i>Friday</i> " });
  const listing = { code, title: "<i>Friday</i>", locked: false, isQuick: false, seats: 2 };
  await until(() =>
    expect(seen.rooms).toEqual([{ ...listing, isOpen: true, isPlaying: false, players: 1, spectators: 0 }]),
  );
  expect(await listRooms(newPlayer(puzzle))).toEqual([]);

  const blue = await enter(newPlayer(), code);
  await startMatch(red, blue);
  const spectator = await enter(newPlayer(), code);
  await until(() => expect(spectator.match.isInSync).toBe(true));
  await until(() =>
    expect(seen.rooms).toEqual([{ ...listing, isOpen: false, isPlaying: true, players: 2, spectators: 1 }]),
  );
  for (const client of [red, blue, spectator]) client.leave();
  await until(() => expect(seen.rooms).toEqual([]));
  expect((await enter(newPlayer(), code)).view.failure?.code).toBe("missing");
});

test("the lobby's stream is not compressed, and a player may have only so many", async () => {
  const answer = await fetch(`${base}api/rooms/events?game=air-hockey`);
  expect([answer.status, answer.headers.get("content-encoding")]).toEqual([200, null]);
  await answer.body?.cancel();

  const player = newPlayer();
  const allowed = Array.from({ length: STREAMS_PER_PLAYER }, () => watch(player));
  for (const { seen } of allowed) await until(() => expect(seen.rooms).toBeDefined());
  const extra = watch(player);
  await until(() => expect(extra.seen.failure).toContain("Too many lobbies"));
  expect(extra.seen.rooms).toBeUndefined();
  allowed[0].stop();
  await until(() => expect(extra.seen.rooms).toBeDefined());
});

test("a code works as it was pasted, and one of another game says which", async () => {
  const { code } = await host();
  for (const pasted of [` ${code.toLowerCase()}`, `${code}).`, `${code}에서 만나요`])
    expect((await enter(newPlayer(), pasted)).view.room?.code).toBe(code);
  expect((await enter(newPlayer(), "\0")).view.failure?.code).toBe("missing");
  expect((await enter(newPlayer(puzzle), code)).view.failure).toMatchObject({
    code: "other-game",
    params: { game: "air-hockey" },
  });
});

test("an unknown game, other rules and a long title are refused with the reason", async () => {
  const withRules = (changes: object) => newPlayer({ ...hockey, rules: { ...hockey.rules, ...changes } });
  expect(await failureFrom(listRooms(withRules({ id: "chess" })))).toMatchObject({ code: "no-game" });
  expect(await failureFrom(createRoom(withRules({ version: 999 })))).toMatchObject({ code: "outdated" });
  expect(await failureFrom(createRoom(newPlayer(), { title: "x".repeat(41) }))).toMatchObject({
    code: "bad-request",
    isTemporary: false,
  });
});

test("a password is asked only of newcomers, and can't be guessed at length", async () => {
  const { code } = await host({ password: "Sesame" });
  const friend = newPlayer();
  const client = await enter(friend, code);
  expect(client.view).toMatchObject({ connection: "locked", failure: undefined });
  await client.join(" Sesame ");
  await until(() => expect(client.view.connection).toBe("connected"));
  expect((await enter(friend, code)).view.connection).toBe("connected");
  await until(() => expect(client.view.failure?.code).toBe("taken-over"));

  async function guess(player: LobbyAccess, passwords: string[]) {
    const codes = [];
    for (const password of passwords)
      codes.push((await enter(player, code, { password })).view.failure?.code);
    return codes;
  }
  expect(await guess(newPlayer(), ["1", "2", "3", "4", "5", "Sesame"])).toEqual([
    ...Array<string>(5).fill("password"),
    "tries",
  ]);
  expect(await guess(newPlayer(), ["6", "7", "Sesame"])).toEqual(["password", "password", "guessing"]);
});

test("a password of only spaces locks the room", async () => {
  const { code } = await host({ password: "   " });
  expect((await enter(newPlayer(), code)).view.connection).toBe("locked");
  expect((await enter(newPlayer(), code, { password: "   " })).view.connection).toBe("connected");
});

test("a double click on Create makes one room, and a player may have five", async () => {
  const player = newPlayer();
  const wish = { title: "Twice", password: "a" };
  const [code, again] = await Promise.all([createRoom(player, wish), createRoom(player, wish)]);
  expect(again).toBe(code);
  expect(await createRoom(player, { ...wish, password: "b" })).not.toBe(code);
  const first = await enter(player, code);
  for (let k = 0; k < 3; k++) await host(wish, player);
  expect(await failureFrom(createRoom(player, wish))).toMatchObject({ code: "seats", isTemporary: false });
  first.leave();
  await until(() => createRoom(player, wish));
});

test("someone whom the host removes is told, and can't come back", async () => {
  const { code, client } = await host();
  const pest = newPlayer();
  const removed = await enter(pest, code);
  client.request({ type: "remove", id: removed.view.id! });
  await until(() =>
    expect(removed.view).toMatchObject({ connection: "closed", failure: { code: "removed" } }),
  );
  expect((await enter(pest, code)).view.failure?.code).toBe("removed");
});

test("quick matches are paired within a game, and two who are left alone meet", async () => {
  const players = [1, 2, 3, 4].map(() => newPlayer());
  const [raceCode, ...codes] = await Promise.all([newPlayer(aim), ...players].map(findQuickMatch));
  expect(codes.map((code) => codes.filter((other) => other === code).length)).toEqual([2, 2, 2, 2]);
  expect(codes).not.toContain(raceCode);

  const clients = await Promise.all(players.map((player, k) => enter(player, codes[k])));
  const stayers = [...new Set(codes)].map((code) => codes.indexOf(code));
  for (const [k, client] of clients.entries()) if (!stayers.includes(k)) client.leave();
  await until(() => expect(stayers.filter((k) => clients[k].view.movedTo)).toHaveLength(1));
  const [mover, other] = clients[stayers[0]].view.movedTo ? stayers : stayers.toReversed();
  expect(clients[mover].view.movedTo).toBe(codes[other]);
  await startMatch(await enter(players[mover], codes[other]), clients[other]);
});

test("a match that a player did not receive is kept for them alone, until they acknowledge it", async () => {
  const { code, access: loser, client: red } = await host();
  const [winner, records] = [newPlayer(), [] as MatchRecord[]];
  await startMatch(red, await enter(winner, code, { records }));
  red.leave();
  await until(() => expect(records).toMatchObject([{ seat: 1, winner: 1, reason: "left" }]));
  await until(async () => expect(await fetchMissedMatches(loser)).toEqual([{ ...records[0], seat: 0 }]));
  expect(await fetchMissedMatches({ ...loser, game: puzzle })).toEqual([]);
  expect(await fetchMissedMatches(winner)).toEqual([]);

  await acknowledgeMissedMatch(winner, records[0].id);
  expect(await fetchMissedMatches(loser)).toHaveLength(1);
  await acknowledgeMissedMatch(loser, records[0].id);
  expect(await fetchMissedMatches(loser)).toEqual([]);
  expect((await fetch(`${base}api/missed-matches?game=air-hockey`)).status).toBe(400);
});

test("a first join is tried again, with its password, after a 429 and a proxy's 503", async () => {
  const { code } = await host({ password: "Sesame" });
  vi.spyOn(globalThis, "fetch")
    .mockResolvedValueOnce(Response.json({ error: "Wait a little" }, { status: 429 }))
    .mockResolvedValueOnce(new Response("<h1>Unavailable</h1>", { status: 503 }));
  expect((await enter(newPlayer(), code, { password: "Sesame" })).view.connection).toBe("connected");
});
