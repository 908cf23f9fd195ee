import { execFileSync } from "node:child_process";
import { expect } from "@playwright/test";
import { finishedRun } from "./runs.ts";
import { readinessOf, test } from "./services.ts";

const READY = [200, { ready: true, database: "ok" }];

async function send(base: string, seed: number) {
  const body = JSON.stringify({ ...finishedRun(seed), name: "Zoë", key: `${seed}`.padStart(32, "0") });
  const answer = await fetch(`${base}api/runs`, { method: "POST", body });
  return [answer.status, await answer.text()];
}

async function read(base: string) {
  const answer = await fetch(`${base}api/boards/block-puzzle/compact`);
  return { status: answer.status, entries: (await answer.text()).split("Zoë").length - 1 };
}

for (const [how, signal] of [
  ["is restarted", "SIGINT"],
  ["crashes", "SIGQUIT"],
] as const) {
  test(`when PostgreSQL ${how} during reads, the server answers 503 and recovers`, async ({
    postgres,
    arcade,
  }) => {
    const server = await arcade(postgres.env);
    const { base } = server;
    expect(await send(base, 1)).toContain(200);
    const statuses = new Set<number>();
    const over = new AbortController();
    const readers = Array.from({ length: 8 }, async () => {
      while (!over.signal.aborted) statuses.add((await read(base)).status);
    });
    try {
      await expect.poll(() => [...statuses]).toEqual([200]);
      await postgres.stop(signal);
      const words = "The server's database doesn't answer";
      expect(await send(base, 2)).toEqual([
        503,
        JSON.stringify({ error: words, code: "database-unavailable" }),
      ]);
      expect(await readinessOf(server)).toEqual([503, { ready: false, database: words }]);
      expect((await fetch(`${base}healthz`)).status).toBe(200);
      await expect.poll(() => [...statuses]).toEqual([200, 503]);

      await postgres.start();
      await expect.poll(() => readinessOf(server)).toEqual(READY);
    } finally {
      over.abort();
      await Promise.all(readers);
    }
    expect([...statuses]).toEqual([200, 503]);
    expect(await send(base, 2)).toContain(200);
    expect(await read(base)).toEqual({ status: 200, entries: 2 });
  });
}

test("when PostgreSQL stalls, the server answers 503, and what it takes afterwards is committed", async ({
  postgres,
  arcade,
}) => {
  const [{ base }, witness] = [await arcade(postgres.env), await arcade(postgres.env)];
  expect(await send(base, 1)).toContain(200);
  await postgres.stall(async () => expect(await send(base, 2)).toContain(503));
  const headers = { "carom-key": "1".padStart(32, "0"), "content-type": "application/json" };
  const renamed = await fetch(`${base}api/player`, { method: "PUT", headers, body: '{"name":"Zed"}' });
  expect(renamed.status).toBe(200);
  expect(await (await fetch(`${witness.base}api/boards/block-puzzle/compact`)).text()).toContain("Zed");
});

test("while no file can be written, runs get 503 and the cause, and boards can still be read", async ({
  arcade,
}) => {
  const server = await arcade({});
  const { base, child } = server;
  // Filling a real disk would take a mount. A limit on the size of the process's files fails its writes too.
  const limitFiles = (bytes: string) => execFileSync("prlimit", [`--pid=${child.pid}`, `--fsize=${bytes}:`]);
  expect(await send(base, 1)).toContain(200);
  limitFiles("0");
  const words = "The server's disk is full or failing";
  expect(await send(base, 2)).toEqual([503, JSON.stringify({ error: words, code: "disk-failing" })]);
  expect(await readinessOf(server)).toEqual([503, { ready: false, database: words }]);
  expect(await read(base)).toEqual({ status: 200, entries: 1 });

  limitFiles("unlimited");
  await expect.poll(() => readinessOf(server)).toEqual(READY);
  expect(await send(base, 2)).toContain(200);
  expect(await read(base)).toEqual({ status: 200, entries: 2 });
});

test("processes that start at once on one new SQLite file all open, and share it", async ({ arcade }) => {
  const servers = await Promise.all([1, 2, 3, 4].map(() => arcade({})));
  for (const answer of await Promise.all(servers.map(({ base }, k) => send(base, k + 1))))
    expect(answer).toContain(200);
  expect(await read(servers[0].base)).toEqual({ status: 200, entries: 4 });
});

test("metrics are served only with METRICS=1", async ({ arcade }) => {
  const [off, on] = [await arcade({}), await arcade({ METRICS: "1" })];
  expect((await fetch(`${off.base}metrics`)).status).toBe(404);
  expect(await (await fetch(`${on.base}metrics`)).text()).toContain("process_cpu_seconds_total");
});
