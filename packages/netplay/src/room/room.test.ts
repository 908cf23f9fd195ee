import { describe, expect, test } from "vitest";
import { add, openMatch, openRoom, realtime, timedRace, turns } from "../games.fixture.ts";
import { MAX_MEMBERS } from "../limits.ts";
import type { ServerMessage } from "../protocol.ts";

type Opened = Awaited<ReturnType<typeof openRoom>>;
const READY = { type: "ready", isReady: true } as const;

/** Plays a short match between those who have seats, which this one wins. */
async function winMatch(simulation: Opened[0], winner: Opened[1]) {
  const { seats } = simulation.room.state;
  await simulation.startMatch(simulation.clients.filter(({ id }) => seats.includes(id)));
  await simulation.runUntil(() => winner.play(add(10)));
  await simulation.runUntil(() => simulation.room.match?.phase === "over");
  await simulation.run(100);
}

describe("Ready", () => {
  test("a match starts once both players are ready, and not before", async () => {
    const [simulation, ann, bob] = await openRoom(realtime);
    ann.client.request(READY);
    await simulation.run(5000);
    expect(bob.client.view.room?.match).toBeUndefined();
    expect(bob.client.view.room?.members).toMatchObject([
      { name: "ann", isReady: true },
      { name: "bob", isReady: false },
    ]);
    bob.client.request(READY);
    await simulation.run(100);
    expect(ann.client.view.room?.match?.phase).toBe("countdown");
    expect(ann.play(add(1))).toBe(false);
    await simulation.run(3000);
    expect(ann.play(add(1))).toBe(true);
  });

  test("a player who returns to their seat needn't press it again, before a match or in one", async () => {
    const [simulation, ann, bob] = await openRoom(realtime);
    ann.client.request(READY);
    await simulation.run(100);
    ann.close();
    await simulation.run(5000);
    const reopened = await simulation.join("ann");
    await simulation.startMatch([bob]);
    await simulation.runUntil(() => reopened.play(add(3)));
    await simulation.run(1000);
    reopened.close();
    await simulation.run(5000);
    const again = await simulation.join("ann");
    await simulation.runUntil(() => again.client.match.takesCommands, 4000);
    expect([again.client.match.seat, again.client.match.replica?.state.points]).toEqual([0, [3, 0]]);
  });

  test("a match doesn't start while the host's page is hidden", async () => {
    const [simulation, ann, bob] = await openRoom(realtime);
    ann.client.request(READY);
    ann.client.setProfile({ isAway: true });
    await simulation.run(100);
    bob.client.request(READY);
    await simulation.run(60_000);
    expect(simulation.room.match).toBeUndefined();
    ann.client.setProfile({ isAway: false });
    await simulation.run(100);
    expect(simulation.room.match?.phase).toBe("countdown");
  });

  test("a page that is hidden and shown too often still ends up as shown", async () => {
    const [simulation, ann] = await openRoom(realtime);
    for (let k = 0; k < 30; k++) ann.client.setProfile({ isAway: k % 2 === 0 });
    await simulation.run(100);
    expect(simulation.room.state.members[0].presence).toBe("away");
    await simulation.run(2000);
    expect(simulation.room.state.members[0].presence).toBe("here");
  });

  test("in a quick match, whoever doesn't get ready in time loses their seat to the queue", async () => {
    const [simulation, ann, , cat] = await openRoom(realtime, ["ann", "bob", "cat"], { isQuick: true });
    cat.client.request({ type: "sit" });
    await simulation.run(60_000);
    expect(simulation.room.state).toMatchObject({ seats: ["ann", "bob"], hostId: undefined });
    ann.client.request(READY);
    await simulation.run(29_000);
    expect(ann.client.view.room).toMatchObject({ seats: ["ann", "bob"], readyWithinMs: 30_000 });
    await simulation.run(2000);
    expect(ann.client.view.room?.seats).toEqual(["ann", "cat"]);
  });
});

describe("seats", () => {
  test("a host who is gone for 42 s keeps their seat, and a guest doesn't", async () => {
    const [simulation, ann, bob] = await openRoom(realtime);
    ann.close();
    bob.close();
    await simulation.run(42_000);
    await simulation.join("cat");
    await simulation.join("ann");
    expect(simulation.room.state).toMatchObject({ hostId: "ann", seats: ["ann", "cat"] });
  });

  test("a second tab takes the seat over, and the first stays closed", async () => {
    const [simulation, ann] = await openMatch(realtime);
    const second = await simulation.join("ann");
    await simulation.run(5000);
    expect(ann.client.view).toMatchObject({ connection: "closed", failure: { code: "taken-over" } });
    expect([second.client.match.seat, second.play(add(1))]).toEqual([0, true]);
  });

  test("whoever comes to full seats watches the match from where it stands", async () => {
    const [simulation, ann] = await openMatch(realtime);
    ann.play(add(4));
    await simulation.run(1000);
    const cat = await simulation.join("cat");
    await simulation.run(100);
    expect(cat.client.match.replica?.state.points).toEqual([4, 0]);
    expect([cat.client.match.seat, cat.play(add(1))]).toEqual([undefined, false]);
    ann.play(add(2));
    await simulation.run(500);
    expect(cat.client.match.replica?.state.points).toEqual([6, 0]);
  });

  test("a full room refuses one more", async () => {
    const [simulation] = await openRoom(realtime, []);
    for (let k = 0; k < MAX_MEMBERS; k++) simulation.room.admit(`member ${k}`);
    expect((await simulation.join("late")).client.view.failure?.code).toBe("crowded");
  });

  test("the winner stays, the loser goes to the end of the queue, and the tally counts", async () => {
    const [simulation, ann, , cat, dan] = await openRoom(realtime, ["ann", "bob", "cat", "dan"]);
    cat.client.request({ type: "sit" });
    await simulation.run(100);
    dan.client.request({ type: "sit" });
    await winMatch(simulation, ann);
    expect(dan.client.view.room).toMatchObject({ seats: ["ann", "cat"], queue: ["dan", "bob"] });
    await winMatch(simulation, cat);
    await winMatch(simulation, cat);
    expect(dan.client.view.room).toMatchObject({ seats: ["bob", "cat"], queue: ["ann", "dan"] });
    expect(dan.client.view.room?.members.map(({ wins }) => wins)).toEqual([1, 0, 2, 0]);
  });

  test.each([
    ["best-of-3", 2],
    ["best-of-5", 3],
  ] as const)("in a %s the queue waits until someone has won %i", async (format, needed) => {
    const [simulation, ann, bob, cat] = await openRoom(realtime, ["ann", "bob", "cat"]);
    ann.client.request({ type: "format", format });
    cat.client.request({ type: "sit" });
    for (let k = 1; k < needed; k++) for (const page of [ann, bob]) await winMatch(simulation, page);
    expect(simulation.room.state).toMatchObject({ queue: ["cat"], series: { winner: undefined } });
    await winMatch(simulation, bob);
    expect(cat.client.view.room).toMatchObject({
      seats: ["cat", "bob"],
      series: { format, winner: "bob", wins: { ann: needed - 1, bob: needed } },
    });
    await winMatch(simulation, cat);
    expect(simulation.room.state.series.wins).toEqual({ cat: 1, bob: 0 });
  });

  test("seats, the queue, the tally and the host's choices outlast a restart", async () => {
    const [simulation, ann, , cat] = await openRoom(realtime, ["ann", "bob", "cat"]);
    ann.client.request({ type: "format", format: "best-of-3" });
    cat.client.request({ type: "sit" });
    await winMatch(simulation, ann);
    ann.client.request({ type: "setup", index: 1 });
    ann.client.request(READY);
    await simulation.run(100);
    const before = cat.client.view.room;
    await simulation.restart(10_000);
    expect(cat.client.view.connection).toBe("reconnecting");
    await simulation.run(2000);
    expect(cat.client.view.connection).toBe("connected");
    expect(cat.client.view.room).toEqual(before);
  });
});

describe("the host", () => {
  test("picks the setup, after which the players must get ready again", async () => {
    const [simulation, ann, bob] = await openRoom(turns);
    bob.client.request(READY);
    await simulation.run(100);
    ann.client.request({ type: "setup", index: 1 });
    ann.client.request({ type: "setup", index: 2 });
    bob.client.setProfile({ device: "touch" });
    await simulation.run(100);
    expect(bob.client.view.room).toMatchObject({ setupIndex: 1, members: [{}, { isReady: false }] });
    await simulation.startMatch();
    await simulation.run(100);
    expect(ann.client.match.replica?.setup).toEqual({ mode: "long", device: "touch" });
  });

  test("is the only one who may pick, start or remove", async () => {
    const [simulation, , bob, cat] = await openRoom(timedRace, ["ann", "bob", "cat"]);
    for (const { client } of [bob, cat]) client.request(READY);
    await simulation.run(100);
    const before = simulation.room.state;
    bob.client.request({ type: "setup", index: 1 });
    bob.client.request({ type: "format", format: "best-of-5" });
    bob.client.request({ type: "start" });
    bob.client.request({ type: "remove", id: "cat" });
    await simulation.run(100);
    expect(simulation.room.state).toEqual(before);
  });

  test("can start a race with those who are ready, if they are enough", async () => {
    const [simulation, ann, bob, cat] = await openRoom(timedRace, ["ann", "bob", "cat"]);
    ann.client.request(READY);
    ann.client.request({ type: "start" });
    await simulation.run(100);
    bob.client.request(READY);
    await simulation.run(100);
    expect(simulation.room.match).toBeUndefined();
    ann.client.request({ type: "start" });
    await simulation.run(100);
    expect(cat.client.view.room?.match?.players.map(({ id }) => id)).toEqual(["ann", "bob"]);
  });

  test("can remove a spectator for good, but not a rival in a match", async () => {
    const [simulation, ann, bob, cat] = await openMatch(realtime, ["ann", "bob", "cat"]);
    for (const id of ["bob", "cat"]) ann.client.request({ type: "remove", id });
    await simulation.run(100);
    expect([bob.client.view.connection, cat.client.view.failure?.code]).toEqual(["connected", "removed"]);
    await simulation.restart();
    expect((await simulation.join("cat")).client.view.failure?.code).toBe("removed");
  });

  test("is succeeded by someone who is connected", async () => {
    const [simulation, ann, bob] = await openRoom(realtime, ["ann", "bob", "cat"]);
    bob.close();
    await simulation.run(100);
    ann.client.leave();
    await simulation.run(100);
    expect(simulation.room.state.hostId).toBe("cat");
  });
});

describe("messages", () => {
  test("three emotes at once reach everyone, and more are dropped without blocking Ready", async () => {
    const [simulation, ann] = await openRoom(realtime, ["ann"]);
    const emotes: unknown[] = [];
    await simulation.join("bob", { onMessage: ([type, emote]) => type === "emote" && emotes.push(emote) });
    for (let k = 0; k < 50; k++) ann.client.request({ type: "emote", emote: "nice" });
    ann.client.request(READY);
    await simulation.run(2100);
    expect(emotes).toEqual(Array.from({ length: 3 }, () => ({ id: "ann", emote: "nice" })));
    expect(simulation.room.state.members[0].isReady).toBe(true);
    ann.client.request({ type: "emote", emote: "wow" });
    await simulation.run(100);
    expect(emotes.at(-1)).toEqual({ id: "ann", emote: "wow" });
  });

  test("free text, and a message of an unknown type, are refused", async () => {
    const messages: ServerMessage[] = [];
    const [simulation, ann] = await openRoom(realtime, ["ann"], { onMessage: (each) => messages.push(each) });
    messages.length = 0;
    ann.sendRaw("control", { type: "emote", emote: "any text" });
    ann.sendRaw("chat", READY);
    ann.sendRaw("ping", "any text");
    await simulation.run(100);
    expect(messages).toEqual(
      Array.from({ length: 3 }, () => ["refused", { type: "control", reason: "malformed" }]),
    );
  });

  test("a name is trimmed, and one that isn't allowed leaves the old one", async () => {
    const [simulation, ann] = await openRoom(realtime, ["ann"], { name: "  Ann " });
    ann.client.setProfile({ name: "x".repeat(500) });
    await simulation.run(100);
    expect(simulation.room.state.members[0].name).toBe("Ann");
  });
});

describe("records", () => {
  test("each player gets the match from their own side, and a spectator gets none", async () => {
    const [simulation, ann, bob, cat] = await openRoom(realtime, ["ann", "bob", "cat"]);
    await winMatch(simulation, bob);
    await simulation.run(20_000);
    const shared = { names: ["ann", "bob"], winner: 1, reason: "finished" };
    expect([ann.records, bob.records]).toMatchObject([[{ ...shared, seat: 0 }], [{ ...shared, seat: 1 }]]);
    expect([cat.records, simulation.undelivered]).toEqual([[], []]);
  });

  test("a record that isn't acknowledged is handed to the server, once", async () => {
    const [simulation, ann, bob] = await openMatch(turns);
    bob.stall(60_000);
    ann.play(add(10));
    await simulation.run(40_000);
    expect(simulation.undelivered).toMatchObject([{ seat: 1, winner: 0 }]);
  });

  test("a record that was lost with a socket is sent on the next", async () => {
    const [simulation, ann, bob] = await openMatch(turns);
    ann.play(add(10));
    await simulation.runUntil(() => simulation.room.match?.phase === "over");
    bob.drop({ isNoticedByServer: false });
    await simulation.run(20_000);
    expect([bob.records.length, simulation.undelivered]).toEqual([1, []]);
  });

  test("a record that is on its way at a restart is handed to the server", async () => {
    const [simulation, ann] = await openMatch(turns);
    ann.play(add(10));
    await simulation.runUntil(() => simulation.room.match?.phase === "over");
    await simulation.restart();
    expect(simulation.undelivered.map(({ seat }) => seat)).toEqual([0, 1]);
  });
});
