import * as hockey from "@carom/air-hockey/rules";
import * as puzzle from "@carom/block-puzzle/rules";
import {
  createRoom,
  fetchMissedMatches,
  findQuickMatch,
  type Listing,
  listRooms,
  watchRooms,
} from "@carom/netplay/client";
import { expect } from "@playwright/test";
import { accessTo, poll, startMatch, test } from "./room-clients.ts";
import { stopProcess } from "./server.ts";
import { readinessOf } from "./services.ts";

test("a match outlives its process and an outage of PostgreSQL, at the same score", async ({
  redis,
  postgres,
  arcade,
  enter,
}) => {
  const servers = await Promise.all([1, 2, 3].map(() => arcade({ ...redis.env, ...postgres.env })));
  const [redAccess, blueAccess] = [accessTo(servers[0], hockey, "a"), accessTo(servers[1], hockey, "b")];
  const code = await createRoom(redAccess, { title: "Across", password: "two" });
  expect(await listRooms(blueAccess)).toMatchObject([{ code, title: "Across", locked: true }]);
  const [red, blue] = [enter(redAccess, code), enter(blueAccess, code, "two")];
  await startMatch(red, blue);
  const matchId = red.view.room?.match?.id;

  // Red pushes the puck into its own goal. The match is then paused, so that the score stays as it is.
  await poll(() => {
    const isServed = (red.match.replica?.confirmedState.heldMs ?? 0) > 0;
    red.match.send({ type: "move", x: 0, y: isServed ? 500 : 100, speed: 3000 }, performance.now());
    return red.match.replica?.confirmedState.goals[1] ?? 0;
  }).toBeGreaterThan(0);
  red.setProfile({ isAway: true });
  await poll(() => blue.view.room?.match?.phase).toBe("paused");
  const before = blue.match.replica;
  const goals = [...before!.confirmedState.goals];
  expect(goals[1]).toBeGreaterThan(0);

  // Each player comes back to another process, at the same moment.
  redAccess.base = servers[2].base;
  await stopProcess(servers[0].child, "SIGTERM");
  expect(servers[0].child.exitCode).toBe(0);
  await poll(() => blue.match.replica !== before && blue.match.isInSync).toBe(true);
  expect(blue.match.replica?.confirmedState.goals).toEqual(goals);
  red.setProfile({ isAway: false });
  for (const { match } of [red, blue]) await poll(() => match.takesCommands).toBe(true);
  expect([red, blue].map(({ view, match }) => [view.room?.match?.id, match.seat])).toEqual([
    [matchId, 0],
    [matchId, 1],
  ]);
  expect(await listRooms(redAccess)).toMatchObject([{ code, locked: true, players: 2 }]);

  await postgres.stop();
  red.leave();
  await poll(() => blue.records).toMatchObject([{ id: matchId, winner: 1, reason: "left" }]);
  await postgres.start();
  await poll(async () => {
    const missed = servers.slice(1).map((server) => fetchMissedMatches(accessTo(server, hockey, "a")));
    return (await Promise.all(missed).catch(() => [])).flat()[0];
  }).toEqual({ ...blue.records[0], seat: 0 });
});

test("a race outlives a restart of one server on SQLite, with its boards", async ({ arcade, enter }) => {
  const server = await arcade({});
  const accesses = ["a", "b", "c"].map((digit) => accessTo(server, puzzle, digit));
  const code = await createRoom(accesses[0]);
  const [racer, rival] = [enter(accesses[0], code), enter(accesses[1], code)];
  await startMatch(racer, rival);
  // A newcomer sees the server's copy of the first racer's run.
  const spectator = enter(accesses[2], code);
  const clients = [racer, rival, spectator];

  /** Places a piece wherever it fits, and waits until the server has it. */
  async function place(slot: number) {
    const { match } = racer;
    await poll(() => match.takesCommands).toBe(true);
    const cells = Array.from({ length: 81 }, (_, k) => ({ row: Math.floor(k / 9), col: k % 9 }));
    expect(cells.some((cell) => match.send({ type: "place", slot, ...cell }, performance.now()))).toBe(true);
    const position = structuredClone(match.replica?.state);
    expect(position).toMatchObject({ placed: slot + 1 });
    await poll(() => spectator.match.replica?.state).toEqual(position);
    return position;
  }
  const before = await place(0);

  await stopProcess(server.child, "SIGTERM");
  for (const client of clients) await poll(() => client.view.connection).toBe("reconnecting");
  const restarted = await arcade({});
  for (const access of accesses) access.base = restarted.base;
  for (const { match } of clients) await poll(() => match.isInSync).toBe(true);
  for (const { match } of [racer, spectator]) expect(match.replica?.state).toEqual(before);
  await place(1);
});

test("two processes have one queue and one lobby, from which a killed one's rooms go", async ({
  redis,
  arcade,
  enter,
}) => {
  const [home, doomed] = await Promise.all([arcade(redis.env), arcade(redis.env)]);
  let rooms: Listing[] = [];
  const watching = new AbortController();
  watchRooms(accessTo(home, puzzle, "0"), { onRooms: (list) => (rooms = list), signal: watching.signal });
  try {
    const twice = await Promise.all(
      [home, doomed].map((server) => createRoom(accessTo(server, hockey, "0"))),
    );
    expect(twice[1]).toBe(twice[0]);

    // Two pairs are made in different processes, and one of each pair leaves.
    const pairs = [];
    for (const [server, digits] of [
      [home, ["1", "2"]],
      [doomed, ["3", "4"]],
    ] as const) {
      const code = await findQuickMatch(accessTo(server, hockey, digits[0]));
      expect(await findQuickMatch(accessTo(server === home ? doomed : home, hockey, digits[1]))).toBe(code);
      const [stayer, leaver] = digits.map((digit) => enter(accessTo(server, hockey, digit), code));
      await poll(() => [stayer, leaver].map(({ view }) => view.connection)).toEqual([
        "connected",
        "connected",
      ]);
      pairs.push({ code, stayer, leaver });
    }
    for (const { leaver } of pairs) leaver.leave();
    const [older, younger] = pairs;
    await poll(() => younger.stayer.view.movedTo).toBe(older.code);
    await startMatch(older.stayer, enter(accessTo(doomed, hockey, "3"), older.code));

    const lost = await findQuickMatch(accessTo(doomed, puzzle, "5"));
    await poll(() => rooms).toMatchObject([{ code: lost }]);
    await stopProcess(doomed.child, "SIGKILL");
    await poll(() => rooms).toEqual([]);
    expect(await findQuickMatch(accessTo(home, puzzle, "6"))).not.toBe(lost);
    const stranded = enter(accessTo(home, puzzle, "5"), lost);
    await poll(() => stranded.view.failure?.code).toBe("missing");
    expect(older.stayer.view.room?.match?.result).toBeUndefined();
  } finally {
    watching.abort();
  }
});

test("a match goes on while Redis is down, and the lobby returns when it comes back empty", async ({
  redis,
  arcade,
  enter,
  request,
}) => {
  const servers = await Promise.all([arcade(redis.env), arcade(redis.env)]);
  const [home, other] = servers;
  const [redAccess, blueAccess, hostAccess] = ["a", "b", "c"].map((digit) => accessTo(home, hockey, digit));
  const code = await createRoom(redAccess, { title: "Match" });
  const [red, blue] = [enter(redAccess, code), enter(blueAccess, code)];
  await startMatch(red, blue);
  const host = enter(hostAccess, await createRoom(hostAccess, { title: "Waiting" }));
  const leaver = enter(hostAccess, await createRoom(hostAccess, { title: "Doomed" }));
  await poll(() => [host, leaver].map(({ view }) => view.connection)).toEqual(["connected", "connected"]);
  expect(await listRooms(accessTo(other, hockey, "d"))).toHaveLength(3);

  await redis.stop();
  for (const server of servers) {
    await expect
      .poll(() => readinessOf(server))
      .toEqual([503, { ready: false, database: "ok", redis: "Redis doesn't answer" }]);
    const lobby = await request.get(`${server.base}api/rooms?game=air-hockey`);
    expect([lobby.status(), await lobby.text()]).toEqual([
      503,
      expect.stringContaining("Redis doesn't answer"),
    ]);
    await expect(await request.get(`${server.base}healthz`)).toBeOK();
  }
  leaver.leave();
  // Blue reloads, and is back at once. Red reloads and reaches the other process, so has to wait for Redis.
  const blueAgain = enter(blueAccess, code);
  const redAgain = enter(accessTo(other, hockey, "a"), code);
  // By then all that the processes keep in Redis would have expired.
  await expect
    .poll(() => blueAgain.match.replica?.confirmedState.playedMs ?? 0, { timeout: 60_000 })
    .toBeGreaterThan(6000);
  expect([red, redAgain].map(({ view }) => view.connection)).toEqual(["connected", "joining"]);

  await redis.start();
  for (const server of servers) {
    await expect.poll(() => readinessOf(server)).toEqual([200, { ready: true, database: "ok", redis: "ok" }]);
    await poll(() => listRooms(accessTo(server, hockey, "d"))).toMatchObject([
      { title: "Waiting" },
      { title: "Match" },
    ]);
  }
  await poll(() => redAgain.match.takesCommands).toBe(true);
  expect(redAgain.match.seat).toBe(red.match.seat);

  // A process can also store its rooms and shut down without Redis.
  await redis.stop();
  await stopProcess(home.child, "SIGTERM");
  expect([home.child.exitCode, home.logged()]).toEqual([0, expect.stringContaining("The rooms are stored")]);
  for (const player of [redAgain, blueAgain, host])
    await poll(() => player.view.connection).toBe("reconnecting");
});
