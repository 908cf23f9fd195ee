import { protocolOf } from "@carom/netplay";
import { ClientState, matchMaker } from "@colyseus/core";
import { Client, type SeatReservation } from "@colyseus/sdk";
import { expect, onTestFinished, test, vi } from "vitest";
import { serve } from "../server.fixture.ts";
import { type AnyClient, enter, hockey, playersOf, puzzle, startMatch, until } from "./players.fixture.ts";

const { base, post } = await serve();
const { newPlayer, host } = playersOf(base);

async function playCalmMatch() {
  const { code, client } = await host();
  await startMatch(client, await enter(newPlayer(), code));
  return client;
}

async function expectToPlayOn({ match }: AnyClient) {
  const playedMs = () => match.replica?.recording().endedAt ?? 0;
  const before = playedMs();
  await until(() => expect(playedMs()).toBeGreaterThan(before));
}

/** A client that does as it likes. */
async function enterRaw(code: string, key: string) {
  const request = { type: "join", code, key, game: hockey.rules.id, protocol: protocolOf(hockey) };
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- the SDK fails on anything else
  const reservation = (await (await post("api/rooms", request)).json()) as SeatReservation;
  const socket = await new Client(`${base}play`).consumeSeatReservation(reservation);
  socket.reconnection.enabled = false;
  socket.onMessage("*", () => {});
  return socket;
}

test("malformed messages are refused, and floods and junk cost only their own socket", async () => {
  const calm = await playCalmMatch();
  const { code, client: neighbour } = await host();
  const { key } = newPlayer();
  let wild = await enterRaw(code, key);
  const refusals: unknown[] = [];
  wild.onMessage("refused", (refusal: unknown) => refusals.push(refusal));
  const junk = [null, "up", [1, 2], { type: "watch", seat: -1 }];
  for (const type of ["input", "control", "__proto__", 7]) for (const each of junk) wild.send(type, each);
  for (const bytes of [[], [13], [13, 0xdb, 0xff], [255]]) wild.connection.send(Uint8Array.from(bytes));
  await until(() => expect(refusals.length).toBeGreaterThanOrEqual(16));

  const abuses = [
    () => wild.send("control", "x".repeat(10_000)),
    () => wild.connection.send(Uint8Array.of(13, 0xa5, ...Buffer.from("input"), 0xdc, 0xff, 0xff)),
    () => Array.from({ length: 2000 }, () => wild.send("ping", 0)),
  ];
  for (const abuse of abuses) {
    wild = await enterRaw(code, key);
    const closed = new Promise((resolve) => wild.onLeave(resolve));
    abuse();
    await closed;
  }
  await expectToPlayOn(calm);
  expect(neighbour.view.connection).toBe("connected");
});

test("a socket whose messages pile up is closed, whether it doesn't read or never confirms its join", async () => {
  const { code, client: neighbour } = await host();
  async function enterSlowly() {
    const socket = await enterRaw(code, newPlayer().key);
    const client = matchMaker.getLocalRoomById(code).clients.get(socket.sessionId)!;
    await until(() => expect(client.state).toBe(ClientState.JOINED));
    return { client, closed: new Promise((resolve) => socket.onLeave(resolve)) };
  }
  const unread = await enterSlowly();
  Object.defineProperty(unread.client.ref, "bufferedAmount", { value: 2 ** 30 });
  await unread.closed;

  const unconfirmed = await enterSlowly();
  unconfirmed.client.state = ClientState.JOINING;
  const now = performance.now.bind(performance);
  const clock = vi.spyOn(performance, "now").mockImplementation(() => now() + 16_000);
  onTestFinished(() => clock.mockRestore());
  await unconfirmed.closed;
  const presences = () => neighbour.view.room?.members.map(({ presence }) => presence);
  await until(() => expect(presences()).toEqual(["here", "disconnected", "disconnected"]));
});

test("an exception in a game's rules ends its room and tells the players, and another room plays on", async () => {
  const calm = await playCalmMatch();
  const { code, client } = await host({}, newPlayer(puzzle));
  const racers = [client, await enter(newPlayer(puzzle), code)];
  vi.spyOn(puzzle.rules, "start").mockImplementation(() => {
    throw new Error("A fault in the rules");
  });
  for (const racer of racers) racer.request({ type: "ready", isReady: true });
  for (const racer of racers) await until(() => expect(racer.view.failure?.code).toBe("room-error"));
  expect((await enter(newPlayer(puzzle), code)).view.failure?.code).toBe("missing");
  await expectToPlayOn(calm);
});
