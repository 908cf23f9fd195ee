// Gives a test Debian's Redis and PostgreSQL to stop and start, on loopback and in folders that are thrown away.
import { type ChildProcess, execFileSync, spawnSync } from "node:child_process";
import { chownSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { freePort, launch, launchArcade, stopProcess } from "./server.ts";

const POSTGRES_VERSIONS = "/usr/lib/postgresql";

type Arcade = Awaited<ReturnType<typeof launchArcade>>;

interface Service {
  /** The setting that points the server at it. */
  env: Record<string, string>;
  start(): Promise<void>;
  stop(signal?: NodeJS.Signals): Promise<void>;
  /** Freezes the processes that serve its open connections, while `work` runs. */
  stall(work: () => Promise<void>): Promise<void>;
}

async function provideService(
  give: (service: Service) => Promise<void>,
  env: Service["env"],
  begin: () => Promise<ChildProcess>,
): Promise<void> {
  let child = await begin();
  const stop = (signal: NodeJS.Signals = "SIGINT") => stopProcess(child, signal);
  async function stall(work: () => Promise<void>) {
    const ids = execFileSync("ps", ["-o", "pid=", "--ppid", `${child.pid}`], { encoding: "utf8" }).match(
      /\d+/g,
    )!;
    const signal = (name: string) => ids.forEach((id) => spawnSync("kill", [name, id]));
    signal("-STOP");
    await work().finally(() => signal("-CONT"));
  }
  await give({ env, stop, stall, start: async () => void (child = await begin()) });
  await stop();
}

const idOf = (flag: string) => Number(execFileSync("id", [flag, "postgres"], { encoding: "utf8" }));

export const test = base.extend<{
  folder: string;
  redis: Service;
  postgres: Service;
  arcade: (env: object) => Promise<Arcade>;
}>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  async folder({}, give) {
    const folder = mkdtempSync(join(tmpdir(), "carom-"));
    await give(folder);
    rmSync(folder, { recursive: true });
  },

  async redis({ folder }, give) {
    const port = await freePort();
    const args = ["--port", `${port}`, "--bind", "127.0.0.1", "--save", "", "--dir", folder];
    await provideService(give, { REDIS_URL: `redis://127.0.0.1:${port}` }, () =>
      launch("redis-server", args, /Ready to accept/),
    );
  },

  async postgres({ folder }, give) {
    const bin = join(POSTGRES_VERSIONS, `${Math.max(...readdirSync(POSTGRES_VERSIONS).map(Number))}`, "bin");
    // PostgreSQL refuses to run as root.
    const owner = process.getuid?.() === 0 ? { uid: idOf("-u"), gid: idOf("-g") } : undefined;
    if (owner) chownSync(folder, owner.uid, owner.gid);
    const options = { ...owner, cwd: folder };
    const layout = ["-D", "data", "-U", "carom", "-A", "trust", "-E", "UTF8", "--locale=C", "--no-sync"];
    execFileSync(join(bin, "initdb"), layout, options);
    const port = await freePort();
    const args = ["-D", "data", "-h", "127.0.0.1", "-p", `${port}`, "-k", folder];
    await provideService(give, { DATABASE_URL: `postgresql://carom@127.0.0.1:${port}/postgres` }, () =>
      launch(join(bin, "postgres"), args, /ready to accept/, {}, options),
    );
  },

  /** Starts servers, and fails the test if one logs an unhandled rejection, or any line but JSON and Node's "(node:…)" warnings. */
  async arcade({ folder }, give) {
    const servers: Arcade[] = [];
    await give(async (env) => {
      const server = await launchArcade("..", { DATA_DIR: folder, DATABASE_URL: "", ...env });
      servers.push(server);
      return server;
    });
    await Promise.all(servers.map(({ child }) => stopProcess(child, "SIGKILL")));
    for (const { logged } of servers) expect(logged()).not.toMatch(/^[^{(\n]|not handled/m);
  },
});

export async function readinessOf(server: Arcade): Promise<[status: number, findings: unknown]> {
  const answer = await fetch(`${server.base}readyz`);
  return [answer.status, await answer.json()];
}
