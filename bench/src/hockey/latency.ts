// Real clients and the real server, with a proxy between them that adds latency.
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { connect, createServer, type Socket } from "node:net";
import { setTimeout as delay } from "node:timers/promises";
import { Connection, findRoom } from "@carom/air-hockey/client";
import { createComputer, rules, SKILLS } from "@carom/air-hockey/rules";
import { freePort, launchArcade } from "../../../e2e/server.ts";
import { ROOT } from "../bundle.ts";
import { percentile, type ResultTable, roundFigure } from "../suite.ts";

const SECONDS = 120;
const FRAME_MS = 16;
/** The length of one of the match's steps. */
const STEP_MS = rules.clock!.stepMs;
const BANKER = SKILLS[3];
/** Corrections count toward a hit from this long before it is confirmed to this long after. */
const HIT_WINDOW_MS = 120;

/** A TCP proxy that delays bytes by 50 ± 10 ms each way, in order: a round trip of 100 ± 20 ms. */
async function startDelayProxy(
  target: number,
): Promise<{ base: string; bytes: () => number; close: () => void }> {
  let bytes = 0;
  function relay(from: Socket, to: Socket): void {
    let queue = Promise.resolve();
    from.setNoDelay().on("error", () => {});
    from.on("close", () => void queue.then(() => to.end()));
    from.on("data", (chunk: Buffer) => {
      bytes += chunk.length;
      queue = Promise.all([queue, delay(40 + 20 * Math.random())]).then(() => void to.write(chunk));
    });
  }
  const port = await freePort();
  const proxy = createServer((client) => {
    const server = connect(target, "127.0.0.1");
    relay(client, server);
    relay(server, client);
  }).listen(port, "127.0.0.1");
  await once(proxy, "listening");
  return { base: `http://127.0.0.1:${port}/`, bytes: () => bytes, close: () => proxy.close() };
}

async function measureMatch(
  port: number,
  hindsight: ((fraction: number) => number) | undefined,
): Promise<ResultTable[string]> {
  const { base, bytes, close } = await startDelayProxy(port);
  const keys = [0, 1].map(() => randomBytes(16).toString("hex"));
  const code = await findRoom(base, { type: "create", title: "", password: "", key: keys[0] });
  const players = keys.map((key) => new Connection({ base, code, key, hindsight }));
  for (const player of players) await player.join();
  const [ownHitDelaysMs, agesMs, drawnSpeeds]: number[][] = [[], [], []];
  const logs = players.map((): { hitsMs: number[]; corrections: [ms: number, distanceMm: number][] } => ({
    hitsMs: [],
    corrections: [],
  }));

  const timers = players.map((player, seat) => {
    const bot = createComputer(seat === 0 ? 0 : 1, 1, BANKER);
    const { hitsMs, corrections } = logs[seat];
    let [lastMs, touchMs] = [performance.now(), -1];
    return setInterval(() => {
      const [nowMs, { predictor }] = [performance.now(), player];
      const elapsedMs = nowMs - lastMs;
      lastMs = nowMs;
      if (player.line.standing?.phase === "over") player.rematch();
      if (!predictor) return;
      for (let ms = 0; ms < elapsedMs - 2; ms += STEP_MS) {
        const command = bot.play(predictor.foreseen);
        if (command) predictor.steer(command);
      }
      const before = predictor.places.puck;
      const events = player.advance(nowMs, elapsedMs);
      const { places, confirmed, present, shown } = predictor;
      if (confirmed.touch?.seat === 1 - seat && confirmed.touch.playedMs !== touchMs) {
        touchMs = confirmed.touch.playedMs;
        if (nowMs - (hitsMs.at(-1) ?? 0) > 2 * HIT_WINDOW_MS) hitsMs.push(nowMs);
      }
      corrections.push([nowMs, predictor.correction]);
      // How far the shown puck lags the player's own mallet.
      const ageMs = STEP_MS * (present - shown);
      if (events.some((event) => event.type === "hit" && event.seat === seat)) ownHitDelaysMs.push(ageMs);
      if (!before || !places.puck) return;
      agesMs.push(ageMs);
      drawnSpeeds.push(Math.hypot(places.puck.x - before.x, places.puck.y - before.y) / elapsedMs);
    }, FRAME_MS);
  });
  await delay(1000 * SECONDS);
  for (const timer of timers) clearInterval(timer);
  for (const player of players) player.leave();
  close();
  const correctionsPerHit = logs.flatMap(({ hitsMs, corrections }) =>
    hitsMs.map((hitMs) =>
      corrections.reduce(
        (sum, [ms, distanceMm]) => sum + (Math.abs(ms - hitMs) <= HIT_WINDOW_MS ? distanceMm : 0),
        0,
      ),
    ),
  );
  return {
    hits: correctionsPerHit.length,
    "correction, mm: median": roundFigure(percentile(correctionsPerHit, 0.5)),
    "95th": roundFigure(percentile(correctionsPerHit, 0.95)),
    "own hit shows after, ms": roundFigure(percentile(ownHitDelaysMs, 0.5)),
    "puck's age, ms: median": roundFigure(percentile(agesMs, 0.5)),
    oldest: roundFigure(percentile(agesMs, 1)),
    "top drawn speed, m/s": roundFigure(percentile(drawnSpeeds, 1)),
    "kB/s a player": roundFigure(bytes() / 2000 / SECONDS),
  };
}

export async function measureLatency(): Promise<ResultTable> {
  const { child, port } = await launchArcade(ROOT);
  const [shipped, alwaysPredicted, neverPredicted] = await Promise.all(
    [undefined, () => 0, () => 1].map((hindsight) => measureMatch(port, hindsight)),
  );
  child.kill();
  return { Carom: shipped, "puck always predicted": alwaysPredicted, "puck never predicted": neverPredicted };
}
