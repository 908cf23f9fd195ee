import { once } from "node:events";
import { request } from "node:http";
import { connect, type Socket } from "node:net";
import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { listen } from "./listen.ts";
import { serve } from "./server.fixture.ts";
import { readSettings } from "./settings.ts";

const { server, base: url } = await serve({ metrics: true });

test("it serves the hub and its health, on loopback alone", async () => {
  expect(server.address()).toMatchObject({ address: "127.0.0.1" });
  expect(await (await fetch(url)).text()).toContain("Carom");
  expect((await fetch(new URL("/healthz", url))).status).toBe(200);
  expect((await fetch(new URL("/missing.js", url))).status).toBe(404);
});

test("it is ready when its database can be written", async () => {
  const answer = await fetch(`${url}readyz`);
  expect([answer.status, await answer.json()]).toEqual([200, { ready: true, database: "ok" }]);
});

test("every answer of the API says that it is Carom's, and is counted", async () => {
  const answers = await Promise.all(
    ["rooms", "boards/darts", "runs/1", "runs/%E0", "x"].map((path) => fetch(`${url}api/${path}`)),
  );
  expect(answers.map(({ status }) => status)).toEqual([200, 200, 404, 400, 404]);
  for (const { headers } of answers) expect(headers.get("carom-api")).toBe("1");
  const metrics = await (await fetch(`${url}metrics`)).text();
  expect(metrics).toContain('_count{method="GET",route="runs",status="404"} 1');
  expect(metrics).toContain("carom_rooms 0");
});

test.each([
  ["runs/%E0", "bad-request"],
  ["x", "bad-request"],
  ["boards/darts/501", "no-leaderboard"],
])("the error for /api/%s has the code %s", async (path, code) => {
  expect(await (await fetch(`${url}api/${path}`)).json()).toMatchObject({ code });
});

test.each([
  ["GET", "healthz", "websocket", undefined, "ok"],
  ["GET", "play/a/b", "h2c", undefined, "Cannot GET"],
  ["POST", "api/runs", "h2c", "{}", "Bad run at recording"],
])(
  "%s /%s that offers an upgrade to %s gets an ordinary answer",
  async (method, path, upgrade, body, expected) => {
    const headers = { connection: "upgrade", upgrade, accept: "application/json" };
    const answer = await new Promise((resolve) => {
      request(url + path, { method, headers }, (response) => resolve(text(response))).end(body);
    });
    expect(answer).toContain(expected);
  },
);

test.each(["/", "/play/a/b"])("an upgrade to %s whose socket is reset harms nothing", async (path) => {
  const accepted = new Promise<Socket>((resolve) => server.once("connection", resolve));
  const client = connect(Number(new URL(url).port), "127.0.0.1");
  client.write(`GET ${path} HTTP/1.1\r\nHost: carom\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n\r\n`);
  const socket = await accepted;
  const closed = new Promise((resolve) => socket.once("close", resolve));
  await once(client, "data");
  client.resetAndDestroy();
  await closed;
  expect((await fetch(`${url}healthz`)).status).toBe(200);
});

test("a browser at an unknown path is redirected to that route in the hub", async () => {
  const init = { headers: { accept: "text/html" }, redirect: "manual" } as const;
  const answer = await fetch(`${url}air-hockey/online`, init);
  expect(answer.headers.get("location")).toBe("./../#/air-hockey/online");
});

test("files come compressed, with a policy, and only hashed ones are cached for long", async () => {
  const [page, script] = await Promise.all(["", "assets/game-1a2b.js"].map((path) => fetch(url + path)));
  expect(page.headers.get("content-security-policy")).toContain("default-src 'self'");
  expect(page.headers.get("cache-control")).toBe("no-cache");
  expect(script.headers.get("cache-control")).toContain("immutable");
  expect(script.headers.get("content-encoding")).toMatch(/gzip|br/);
});

test("a port that is taken gets a plain message", async () => {
  const port = Number(new URL(url).port);
  await expect(
    listen(
      () => {},
      { port, listenOnAllInterfaces: false },
      () => false,
    ),
  ).rejects.toThrow(`Port ${port} is taken`);
});

test("settings come from PORT and --host, as people type them", () => {
  expect(readSettings([], {})).toMatchObject({ port: 4173, listenOnAllInterfaces: false, metrics: false });
  expect(readSettings(["--", "--host"], { PORT: " 8080\r" })).toMatchObject({
    port: 8080,
    listenOnAllInterfaces: true,
  });
});

test("a host sets the limits for an address", () => {
  const env = {
    ROOMS_PER_ADDRESS: "1",
    RUNS_A_MINUTE: "2",
    REQUESTS_A_MINUTE: "3",
    WRONG_PASSWORDS_A_MINUTE: "4",
  };
  expect(readSettings([], env)).toMatchObject({
    roomsPerAddress: 1,
    runsPerMinute: 2,
    requestsPerMinute: 3,
    wrongPasswordsPerMinute: 4,
  });
});

test("a bad port or flag is named", () => {
  expect(() => readSettings([], { PORT: "eighty" })).toThrow(/PORT.*"eighty"/);
  expect(() => readSettings([], { PORT: "70000" })).toThrow(/PORT/);
  expect(() => readSettings(["--hots"], {})).toThrow(/--hots/);
});
