// What the load suites share: a server of their own, clients that act at a steady rate, and what both of them cost.
import { readFileSync } from "node:fs";
import { setTimeout as delay } from "node:timers/promises";
import { launchArcade, stopProcess } from "../../../e2e/server.ts";
import { ROOT } from "../bundle.ts";
import { type ResultTable, roundFigure } from "../suite.ts";

const SECONDS = Number(process.env.LOAD_SECONDS ?? 20);
/** Longer than the countdown to a serve or to a race. */
export const WARM_UP_MS = 5000;
/** Linux counts a process's time in these. */
const CLOCK_TICK_MS = 10;

export interface LoadServer {
  base: string;
  /** Waits for the length of a measurement. Gives that length, and the columns that every load suite has. */
  measure: () => Promise<{ ms: number; costs: ResultTable[string] }>;
}

function cpuMsOf(pid: number | undefined): number {
  const [user, system] = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1].split(" ").slice(11, 13);
  return (Number(user) + Number(system)) * CLOCK_TICK_MS;
}

/** Runs a load against a new server on loopback, which it then stops. */
export async function withServer<Result>(load: (server: LoadServer) => Promise<Result>): Promise<Result> {
  const { child, base } = await launchArcade(ROOT, { ROOMS_PER_ADDRESS: 100_000 });
  const pids = [child.pid, process.pid];
  async function measure(): ReturnType<LoadServer["measure"]> {
    const [before, startMs] = [pids.map(cpuMsOf), performance.now()];
    await delay(1000 * SECONDS);
    const ms = performance.now() - startMs;
    const [server, clients] = pids.map((pid, k) => roundFigure((cpuMsOf(pid) - before[k]) / ms));
    const kB = Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${child.pid}/status`, "utf8"))?.[1]);
    return { ms, costs: { "server's cores": server, "clients' cores": clients, MB: Math.round(kB / 1000) } };
  }
  try {
    return await load({ base, measure });
  } finally {
    await stopProcess(child, "SIGKILL");
  }
}

/** Calls `act` for each item once in every `periodMs`, spread evenly over that time. Returns the way to stop. */
export function actInTurn<Item>(
  items: readonly Item[],
  periodMs: number,
  act: (item: Item) => void,
): () => void {
  let [lastMs, owed, next] = [performance.now(), 0, 0];
  const timer = setInterval(() => {
    const nowMs = performance.now();
    // Like a page that drops a frame, it doesn't make up for a whole period that it has missed.
    owed = Math.min(items.length, owed + (items.length * (nowMs - lastMs)) / periodMs);
    lastMs = nowMs;
    for (; owed >= 1; owed--) act(items[next++ % items.length]);
  }, 1);
  return () => clearInterval(timer);
}
