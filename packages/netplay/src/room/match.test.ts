import { describe, expect, test } from "vitest";
import { add, openMatch, realtime, rollingTurns, turns } from "../games.fixture.ts";

describe("a real-time match", () => {
  test.each(["up", "down", "both"] as const)(
    "pauses within a second of a player's traffic being held (%s), and goes on at the same score",
    async (direction) => {
      const [simulation, ann, bob] = await openMatch(realtime, undefined, { line: { delayMs: 50 } });
      ann.play(add(2));
      await simulation.run(5000);
      (direction === "both" ? bob : bob[direction]).stall(10_000);
      await simulation.run(1000);
      expect(ann.client.view.room?.match).toMatchObject({ phase: "paused", awaited: [1] });
      expect(ann.play(add(1))).toBe(false);
      await simulation.run(8900);
      expect(simulation.room.match?.phase).toBe("paused");
      await simulation.runUntil(() => bob.play(add(3)), 5000);
      await simulation.run(1000);
      for (const { client } of [ann, bob])
        expect(client.match.replica?.confirmedState.points).toEqual([2, 3]);
    },
  );

  test.each([
    ["a goal", 1],
    ["a winning goal", 10],
  ])("doesn't count %s from after a player was last heard", async (_, points) => {
    const [simulation, ann, bob, cat] = await openMatch(realtime, ["ann", "bob", "cat"]);
    await simulation.run(7000);
    bob.stall(10_000);
    ann.play(add(points));
    await simulation.run(400);
    expect(simulation.stateOf().points).toEqual([points, 0]);
    await simulation.run(15_000);
    expect(simulation.room.match?.phase).toBe("playing");
    for (const { client } of [ann, bob, cat]) expect(client.match.replica?.state.points).toEqual([0, 0]);
  });

  test("can't be won by scoring against a silent player and leaving at once", async () => {
    const [simulation, ann, bob] = await openMatch(realtime);
    bob.stall(10_000);
    ann.play(add(10));
    await simulation.run(300);
    ann.client.leave();
    await simulation.run(100);
    expect(simulation.room.match?.result).toEqual({ winner: 1, reason: "left" });
  });

  test("can't be held up for ever by hiding the page for a moment in each countdown", async () => {
    const [simulation, , bob] = await openMatch(realtime);
    for (let k = 0; k < 60; k++) {
      bob.client.setProfile({ isAway: true });
      await simulation.run(16);
      bob.client.setProfile({ isAway: false });
      await simulation.run(2500);
    }
    expect(simulation.room.match?.result).toEqual({ winner: 0, reason: "absent" });
  });

  test("plays through a stall of half a second", async () => {
    const [simulation, , bob] = await openMatch(realtime);
    bob.stall(500);
    await simulation.run(2000);
    expect(simulation.room.match?.phase).toBe("playing");
  });

  test("pauses while a player's page is hidden", async () => {
    const [simulation, ann, bob] = await openMatch(realtime);
    bob.client.setProfile({ isAway: true });
    await simulation.run(20_000);
    expect(ann.client.view.room?.match).toMatchObject({ phase: "paused", awaited: [1] });
    bob.client.setProfile({ isAway: false });
    await simulation.run(3200);
    expect(ann.client.match.takesCommands).toBe(true);
  });

  test("is sent again to a player whose copy has gone wrong", async () => {
    const [simulation, ann] = await openMatch(realtime);
    ann.client.match.replica?.confirmedState.points.fill(5);
    await simulation.run(300);
    expect(ann.client.match.replica?.confirmedState.points).toEqual([0, 0]);
  });
});

describe.each(Object.entries({ realtime, turns }))("a %s match", (_, game) => {
  test("is forfeited by leaving, and the leaver still gets its record", async () => {
    const [simulation, ann, bob] = await openMatch(game);
    ann.client.leave();
    await simulation.run(100);
    const result = { winner: 1, reason: "left" };
    expect(bob.client.view.room).toMatchObject({ match: { result }, seats: ["bob"] });
    expect(ann.records).toMatchObject([result]);
  });

  test("is forfeited after 30 s away, and the player sees the result on returning", async () => {
    const [simulation, ann, bob] = await openMatch(game);
    ann.play(add(4));
    await simulation.run(1000);
    bob.close();
    await simulation.run(29_000);
    expect(simulation.room.match?.phase).toBe("paused");
    await simulation.run(20_000);
    const result = { winner: 0, reason: "absent" };
    expect(simulation.undelivered).toMatchObject([{ ...result, seat: 1 }]);
    const { client } = await simulation.join("bob");
    await simulation.run(100);
    expect([client.view.room?.match?.result, client.match.replica?.state.points]).toEqual([result, [4, 0]]);
  });

  test("is a draw if both stay away", async () => {
    const [simulation, ann, bob] = await openMatch(game);
    ann.close();
    bob.close();
    await simulation.run(31_000);
    expect([simulation.room.match?.result, simulation.room.isDeserted]).toEqual([
      { reason: "absent" },
      false,
    ]);
    await simulation.run(90_000);
    expect(simulation.room.isDeserted).toBe(true);
  });

  test("is forfeited by a player whose absences add up to two minutes", async () => {
    const [simulation, , bob] = await openMatch(game);
    for (let k = 0; k < 5; k++) {
      expect(simulation.room.match?.result).toBeUndefined();
      bob.isOffline = true;
      bob.drop();
      await simulation.run(24_000);
      bob.isOffline = false;
      await simulation.run(2000);
    }
    expect(simulation.room.match?.result).toEqual({ winner: 0, reason: "absent" });
  });

  test("shows its result after a reload, and the rival is not told that the player has left", async () => {
    const [simulation, ann, bob] = await openMatch(game);
    ann.play(add(10));
    await simulation.run(1000);
    ann.close();
    await simulation.run(1000);
    expect(bob.client.view.room?.members[0].presence).toBe("disconnected");
    const { client } = await simulation.join("ann");
    await simulation.run(100);
    expect(client.view.room?.match?.result).toEqual({ winner: 0, reason: "finished" });
    expect([client.match.seat, client.match.replica?.state.points]).toEqual([0, [10, 0]]);
    expect(bob.client.view.room?.members[0].presence).toBe("here");
  });

  test("goes on at the same score after a restart of 45 s", async () => {
    const [simulation, ann, bob] = await openMatch(game);
    ann.play(add(4));
    await simulation.run(1000);
    await simulation.restart(45_000);
    await simulation.runUntil(() => bob.play(add(1)), 5000);
    await simulation.run(1000);
    expect(ann.client.match.replica?.state.points).toEqual([4, 1]);
  });
});

describe("a game of turns", () => {
  test("takes one command from the seat to move, and shows it once the server has", async () => {
    const [simulation, ann, bob] = await openMatch(turns);
    expect([bob.play(add(1)), ann.play(add(0)), ann.play({ type: "undo" })]).toEqual([false, false, false]);
    expect([ann.play(add(1)), ann.play(add(1))]).toEqual([true, false]);
    expect(ann.client.match.replica?.state.points).toEqual([0, 0]);
    await simulation.run(100);
    expect([ann.client.match.replica?.state.points, ann.client.view.room?.match?.turn]).toEqual([[1, 0], 1]);
  });

  test("tells everyone of a new turn, even if a refused command came with the move", async () => {
    const [simulation, ann, bob] = await openMatch(turns);
    ann.sendRaw("input", [0, 0, [0, 0].map((at) => [at, add(1)])]);
    await simulation.run(100);
    expect([simulation.stateOf().points, bob.client.view.room?.match?.turn]).toEqual([[1, 0], 1]);
  });

  test("is forfeited by a player who lets a turn run out, and each turn has the whole time", async () => {
    const [simulation, ann] = await openMatch(turns);
    await simulation.run(19_000);
    ann.play(add(1));
    await simulation.run(19_500);
    expect(simulation.room.match?.result).toBeUndefined();
    await simulation.run(1000);
    expect(ann.client.view.room?.match?.result).toEqual({ winner: 0, reason: "turn-timeout" });
  });

  test("goes on while a page is hidden, and stops the turn's time while a player is disconnected", async () => {
    const [simulation, ann, bob] = await openMatch(turns);
    bob.client.setProfile({ isAway: true });
    await simulation.run(1000);
    expect(ann.client.match.takesCommands).toBe(true);
    ann.close();
    await simulation.run(25_000);
    const reopened = await simulation.join("ann");
    await simulation.run(100);
    expect(reopened.play(add(1))).toBe(true);
  });

  test("gives the first move to the other player in a rematch", async () => {
    const [simulation, ann] = await openMatch(turns);
    ann.play(add(10));
    await simulation.run(100);
    await simulation.startMatch();
    expect(simulation.room.match?.players.map(({ id }) => id)).toEqual(["bob", "ann"]);
  });
});

describe("a game of turns whose pieces move", () => {
  test("is nobody's turn, and runs no turn's time, until they stop", async () => {
    const [simulation, ann, bob] = await openMatch(rollingTurns);
    await simulation.run(19_000);
    ann.play(add(8));
    await simulation.run(3000);
    expect(bob.client.view.room?.match).not.toHaveProperty("deadlineMs");
    expect([ann.play(add(1)), bob.play(add(1))]).toEqual([false, false]);
    await simulation.run(1300);
    expect([bob.client.match.replica?.state.points, bob.play(add(1))]).toEqual([[8, 0], true]);
  });

  test("shows them moving through a stall, and gives each event once", async () => {
    const [simulation, ann, bob] = await openMatch(rollingTurns);
    const { replica } = bob.client.match;
    const events: number[] = [];
    Object.assign(replica ?? {}, { onEvent: (event: number) => events.push(event) });
    ann.play(add(4));
    await simulation.run(200);
    bob.stall(3000);
    await simulation.run(1000);
    expect(replica?.state.rolling).toBeCloseTo(85, -1);
    await simulation.run(3000);
    expect([events, bob.client.match.takesCommands]).toEqual([[4], true]);
  });

  test("shows them where the server stopped them, after a forfeit", async () => {
    const [simulation, ann, bob] = await openMatch(rollingTurns);
    ann.play(add(8));
    await simulation.run(500);
    bob.down.stall(2000);
    ann.client.leave();
    await simulation.run(3000);
    expect(bob.client.match.replica?.state).toEqual(simulation.stateOf());
  });
});
