import { Connection, findRoom, listRooms } from "@carom/air-hockey/client";
import { expect } from "@playwright/test";
import { stopProcess } from "./server.ts";
import { readinessOf, test } from "./services.ts";

const keys = ["a", "b", "c"].map((digit) => digit.repeat(32));

test("two processes share a lobby through Redis, and a match is played across them", async ({
  redis,
  arcade,
}) => {
  const servers = [await arcade(redis.env), await arcade(redis.env)];
  let frames: ReturnType<typeof setInterval> | undefined;
  try {
    const code = await findRoom(servers[0].base, {
      type: "create",
      title: "Across",
      password: "two",
      key: keys[0],
    });
    expect(await listRooms(servers[1].base)).toEqual([{ code, title: "Across", locked: true }]);
    const [red, blue] = servers.map(({ base }, seat) => new Connection({ base, code, key: keys[seat] }));
    await red.join();
    await blue.join("two");

    // Red pushes the puck into its own goal, again and again.
    frames = setInterval(() => {
      const served = (red.predictor?.confirmed.heldMs ?? 0) > 0;
      red.predictor?.steer({ type: "move", x: 0, y: served ? 500 : 100, speed: 3000 });
      for (const player of [red, blue]) player.advance(performance.now(), 16);
    }, 16);
    for (const player of [red, blue]) {
      await expect
        .poll(() => player.line.standing, { timeout: 120_000 })
        .toMatchObject({ winner: 1, forfeit: false });
      expect(player.predictor?.confirmed.goals).toEqual([0, 7]);
    }
    for (const player of [red, blue]) player.rematch();
    await expect.poll(() => blue.predictor?.confirmed.goals).toEqual([0, 0]);
    for (const player of [red, blue]) player.leave();
  } finally {
    clearInterval(frames);
  }
});

test("a match goes on while Redis is down, and the lobby returns when it comes back empty", async ({
  redis,
  arcade,
  request,
}) => {
  // The first process is alone when these rooms are made, so they are in it.
  const home = await arcade(redis.env);
  const { base } = home;
  const create = (title: string, key: string) => findRoom(base, { type: "create", title, password: "", key });
  const [code, waiting, doomed] = [
    await create("Match", keys[0]),
    await create("Waiting", keys[2]),
    await create("Doomed", keys[2]),
  ];
  const seats = [
    [code, keys[0]],
    [code, keys[1]],
    [waiting, keys[2]],
    [doomed, keys[2]],
  ];
  const [red, blue, host, leaver] = seats.map(([room, key]) => new Connection({ base, code: room, key }));
  for (const player of [red, blue, host, leaver]) await player.join();
  const other = await arcade(redis.env);
  const servers = [home, other];
  await expect.poll(() => listRooms(other.base)).toHaveLength(2);

  await redis.stop();
  for (const server of servers) {
    await expect
      .poll(() => readinessOf(server))
      .toEqual([503, { ready: false, database: "ok", redis: "Redis doesn't answer" }]);
    const lobby = await request.get(`${server.base}api/rooms`);
    expect([lobby.status(), await lobby.text()]).toEqual([
      503,
      expect.stringContaining("Redis doesn't answer"),
    ]);
    await expect(await request.get(`${server.base}healthz`)).toBeOK();
  }
  leaver.leave();
  // Blue reloads, and is back at once. Red reloads and reaches the other process, so has to wait for Redis.
  const blueAgain = new Connection({ base, code, key: keys[1] });
  const redAgain = new Connection({ base: other.base, code, key: keys[0] });
  await Promise.all([blueAgain.join(), redAgain.join()]);
  await expect
    .poll(() => blueAgain.predictor?.confirmed.playedMs ?? 0, { timeout: 60_000 })
    .toBeGreaterThan(8000);
  expect([red, redAgain].map(({ line }) => line.state)).toEqual(["seated", "joining"]);

  await redis.start();
  for (const server of servers) {
    await expect.poll(() => readinessOf(server)).toEqual([200, { ready: true, database: "ok", redis: "ok" }]);
    await expect
      .poll(() => listRooms(server.base))
      .toEqual([{ code: waiting, title: "Waiting", locked: false }]);
  }
  await expect.poll(() => redAgain.line.standing).toMatchObject({ phase: "playing", seat: 0 });
  expect(await findRoom(other.base, { type: "quick", key: keys[0] })).toBe(
    await findRoom(base, { type: "quick", key: keys[1] }),
  );

  // A process can also shut down without Redis.
  await redis.stop();
  await stopProcess(home.child, "SIGTERM");
  expect(home.child.exitCode).toBe(0);
  for (const player of [redAgain, blueAgain, host])
    await expect.poll(() => player.line.fault).toContain("shut down");
});
