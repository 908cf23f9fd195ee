import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { createApp } from "./app.ts";
import { listen } from "./listen.ts";
import { readSettings } from "./settings.ts";

async function serve() {
  const folder = mkdtempSync(join(tmpdir(), "carom-"));
  writeFileSync(join(folder, "index.html"), "<title>Carom</title>");
  const { server, urls } = await listen(createApp(folder), { port: 0, host: false });
  onTestFinished(() => {
    server.close();
    rmSync(folder, { recursive: true });
  });
  return { server, url: new URL(urls[0]) };
}

test("it serves the hub and its health, on loopback alone", async () => {
  const { server, url } = await serve();
  expect(server.address()).toMatchObject({ address: "127.0.0.1" });
  expect(await (await fetch(url)).text()).toContain("Carom");
  expect((await fetch(new URL("/healthz", url))).status).toBe(200);
  expect((await fetch(new URL("/missing.js", url))).status).toBe(404);
});

test("a port that is taken gets a plain message", async () => {
  const port = Number((await serve()).url.port);
  await expect(listen(() => {}, { port, host: false })).rejects.toThrow(`Port ${port} is taken`);
});

test("settings come from PORT and --host, as people type them", () => {
  expect(readSettings([], {})).toEqual({ port: 4173, host: false });
  expect(readSettings(["--", "--host"], { PORT: " 8080\r" })).toEqual({ port: 8080, host: true });
});

test("a bad port or flag is named", () => {
  expect(() => readSettings([], { PORT: "eighty" })).toThrow(/PORT.*"eighty"/);
  expect(() => readSettings([], { PORT: "70000" })).toThrow(/PORT/);
  expect(() => readSettings(["--hots"], {})).toThrow(/--hots/);
});
