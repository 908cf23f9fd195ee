import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll } from "vitest";
import { buildChecker } from "./leaderboards/compile-worker.ts";
import { startServer } from "./server.ts";
import { readSettings, type Settings } from "./settings.ts";

/** One server for a test file: Colyseus has one lobby in a process. */
export async function serve(changes: Partial<Settings> = {}) {
  const folder = mkdtempSync(join(tmpdir(), "carom-"));
  mkdirSync(join(folder, "hub/assets"), { recursive: true });
  writeFileSync(join(folder, "hub/index.html"), "<title>Carom</title>");
  writeFileSync(join(folder, "hub/assets/game-1a2b.js"), "play();".repeat(1000));
  const settings = { ...readSettings([], { PORT: "0", DATA_DIR: folder }), ...changes };
  const checkerScript = await buildChecker(pathToFileURL(`${folder}/`));
  const running = await startServer(join(folder, "hub"), checkerScript, settings);
  let stopped: Promise<void> | undefined;
  const stop = () => (stopped ??= running.stop());
  afterAll(() => stop().finally(() => rmSync(folder, { recursive: true })));
  const base = running.urls[0].replace("localhost", "127.0.0.1");
  const post = (path: string, body: unknown, headers = {}) =>
    fetch(new URL(path, base), {
      method: "POST",
      headers: { "content-type": "application/json", ...headers },
      body: typeof body === "string" || Buffer.isBuffer(body) ? body : JSON.stringify(body),
    });
  return { server: running.server, stop, base, post, settings };
}
