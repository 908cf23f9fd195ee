import { expect, test } from "vitest";
import { serve } from "./arcade.fixture.ts";
import { listen } from "./listen.ts";
import { readSettings } from "./settings.ts";

const { server, base: url } = await serve();

test("it serves the hub and its health, on loopback alone", async () => {
  expect(server.address()).toMatchObject({ address: "127.0.0.1" });
  expect(await (await fetch(url)).text()).toContain("Carom");
  expect((await fetch(new URL("/healthz", url))).status).toBe(200);
  expect((await fetch(new URL("/missing.js", url))).status).toBe(404);
});

test("a person at an unknown address is sent into the hub", async () => {
  const asked = { headers: { accept: "text/html" }, redirect: "manual" } as const;
  const answer = await fetch(`${url}air-hockey/online`, asked);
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
  await expect(listen(() => {}, { port, host: false })).rejects.toThrow(`Port ${port} is taken`);
});

test("settings come from PORT and --host, as people type them", () => {
  expect(readSettings([], {})).toMatchObject({ port: 4173, host: false });
  expect(readSettings(["--", "--host"], { PORT: " 8080\r" })).toMatchObject({ port: 8080, host: true });
});

test("a bad port or flag is named", () => {
  expect(() => readSettings([], { PORT: "eighty" })).toThrow(/PORT.*"eighty"/);
  expect(() => readSettings([], { PORT: "70000" })).toThrow(/PORT/);
  expect(() => readSettings(["--hots"], {})).toThrow(/--hots/);
});
