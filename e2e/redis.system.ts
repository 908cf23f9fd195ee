import { Connection, findRoom, listRooms } from "@carom/air-hockey/client";
import { expect, test } from "@playwright/test";
import { freePort, launch, launchArcade } from "./server.ts";

test("two processes share a lobby through Redis, and a match is played across them", async () => {
  const port = await freePort();
  const redis = await launch(
    "redis-server",
    ["--port", `${port}`, "--bind", "127.0.0.1", "--save", ""],
    /Ready to accept/,
  );
  const env = { REDIS_URL: `redis://127.0.0.1:${port}` };
  const servers = [await launchArcade("..", env), await launchArcade("..", env)];
  const keys = ["a", "b"].map((digit) => digit.repeat(32));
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
    for (const child of [...servers.map((server) => server.child), redis]) child.kill("SIGKILL");
  }
});
