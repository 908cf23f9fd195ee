// Many matches on one server. Each client sends 60 mallet moves a second, and draws nothing.
import { execFileSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { setTimeout as delay } from "node:timers/promises";
import { findRoom, takeSeat } from "@carom/air-hockey/client";
import type { Report, Standing } from "@carom/air-hockey/online";
import { launchArcade } from "../../../e2e/server.ts";
import { ROOT } from "../bundle.ts";
import { percentile, type ResultTable, roundFigure } from "../suite.ts";

const SECONDS = 20;

function usageOf(pid: number | undefined): { kB: number; cpuSeconds: number } {
  const [kB, cpuSeconds] = execFileSync("ps", ["-o", "rss=,cputimes=", "-p", String(pid)], {
    encoding: "utf8",
  })
    .trim()
    .split(/\s+/)
    .map(Number);
  return { kB, cpuSeconds };
}

/** A client in a match: the latest step that the server reported, and how many steps have been counted. */
export interface Seat {
  room: Awaited<ReturnType<typeof takeSeat>>;
  step: number;
  steps: number;
}

/** Tracks a room's steps, and accepts every rematch. `onGap` gets the time between two reports. */
export function trackSeat(room: Seat["room"], onGap?: (ms: number) => void): Seat {
  const seat = { room, step: 0, steps: 0 };
  let lastReportMs = performance.now();
  room.onMessage("sync", () => {});
  room.onMessage("standing", ({ phase }: Standing) => phase === "over" && room.send("rematch"));
  room.onMessage("report", ([step]: Report) => {
    onGap?.(performance.now() - lastReportMs);
    lastReportMs = performance.now();
    Object.assign(seat, { steps: seat.steps + Math.max(0, step - seat.step), step });
  });
  return seat;
}

/** Sends a move from each seat. */
export function sendMoves(seats: readonly Seat[]): void {
  seats.forEach(({ room, step }, k) => {
    const angle = step / 30 + k;
    room.send("move", [
      step + 4,
      Math.round(300 * Math.sin(angle)),
      Math.round((500 + 400 * Math.cos(1.3 * angle)) * (k % 2 ? -1 : 1)),
      12_000,
    ]);
  });
}

async function measureMatches(matches: number): Promise<ResultTable[string]> {
  const { child, base } = await launchArcade(ROOT, { ROOMS_PER_ADDRESS: matches });
  const seats: Seat[] = [];
  let gapsMs: number[] = [];
  const onGap = (ms: number): number => gapsMs.push(ms);
  for (let k = 0; k < matches; k++) {
    const keys = [0, 1].map(() => randomBytes(16).toString("hex"));
    const code = await findRoom(base, { type: "create", title: "", password: "", key: keys[0] });
    for (const key of keys) seats.push(trackSeat(await takeSeat(base, code, key), onGap));
  }
  const moveTimer = setInterval(() => sendMoves(seats), 16);
  await delay(4000);
  gapsMs = [];
  for (const seat of seats) seat.steps = 0;
  const [before, startMs] = [usageOf(child.pid), performance.now()];
  await delay(1000 * SECONDS);
  const [after, ms] = [usageOf(child.pid), performance.now() - startMs];
  clearInterval(moveTimer);
  child.kill("SIGKILL");
  return {
    "slowest match, × real time": roundFigure((5 * Math.min(...seats.map(({ steps }) => steps))) / ms),
    "ms between reports, 99th": roundFigure(percentile(gapsMs, 0.99)),
    "server's cores": roundFigure((1000 * (after.cpuSeconds - before.cpuSeconds)) / ms),
    MB: Math.round(after.kB / 1000),
  };
}

export async function measureServerLoad(): Promise<ResultTable> {
  const table: ResultTable = {};
  for (const matches of [100, 200, 400, 800]) table[`${matches} matches`] = await measureMatches(matches);
  return table;
}
