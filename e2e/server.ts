import { type ChildProcess, type SpawnOptionsWithoutStdio, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";

export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const address = probe.address();
  await once(probe.close(), "close");
  return typeof address === "object" && address ? address.port : 0;
}

/** Starts a program, and waits until it prints that it is ready. */
export function launch(
  program: string,
  args: string[],
  ready: RegExp,
  env = {},
  options: SpawnOptionsWithoutStdio = {},
): Promise<ChildProcess> {
  const child = spawn(program, args, { ...options, env: { ...process.env, ...env } });
  let printed = "";
  return new Promise((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on("data", (chunk: Buffer) => ready.test((printed += String(chunk))) && resolve(child));
    }
    child.on("error", reject).on("exit", () => reject(new Error(`${program} ended: ${printed}`)));
  });
}

/** Sends a process a signal, and waits until it exits. */
export async function stopProcess(child: ChildProcess, signal: NodeJS.Signals): Promise<void> {
  if (child.exitCode !== null || child.signalCode !== null) return;
  child.kill(signal);
  await once(child, "exit");
}

/** The built server, as a process of its own with a data folder of its own. `logged` gives its log since it opened. */
export async function launchArcade(root: string, env = {}) {
  const [port, folder] = [await freePort(), mkdtempSync(join(tmpdir(), "carom-"))];
  const main = join(root, "apps/server/dist/main.js");
  const child = await launch(process.execPath, [main], /is open/, { PORT: port, DATA_DIR: folder, ...env });
  child.on("exit", () => rmSync(folder, { recursive: true }));
  let log = "";
  child.stderr?.on("data", (chunk: Buffer) => (log += String(chunk)));
  return { child, port, base: `http://127.0.0.1:${port}/`, logged: () => log };
}
