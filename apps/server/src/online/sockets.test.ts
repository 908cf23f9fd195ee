import { protocolOf } from "@carom/netplay";
import { Client, type SeatReservation } from "@colyseus/sdk";
import { expect, test, vi } from "vitest";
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
