// Real clients and the real server, with a slow line between them.
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { connect, createServer, type Socket } from "node:net";
import { setTimeout as delay } from "node:timers/promises";
import { Connection, findRoom } from "@carom/air-hockey/client";
import { createComputer, rules, SKILLS } from "@carom/air-hockey/rules";
import { freePort, launchArcade } from "../../../e2e/server.ts";
import { ROOT } from "../bundle.ts";
import { percentile, rounded, type Table } from "../suite.ts";

const SECONDS = 120;
const FRAME_MS = 16;
/** The length of one of the match's steps. */
const STEP_MS = rules.clock!.stepMs;
const BANKER = SKILLS[3];
/** Corrections count toward a hit from this long before it is confirmed to this long after. */
const ABOUT_HIT_MS = 120;

/** Passes bytes on in order, 50 ± 10 ms later each way: a round trip of 100 ± 20. */
async function slowLine(target: number): Promise<{ base: string; bytes: () => number; close: () => void }> {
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
  const proxy = createServer((near) => {
    const far = connect(target, "127.0.0.1");
    relay(near, far);
    relay(far, near);
  }).listen(port, "127.0.0.1");
  await once(proxy, "listening");
  return { base: `http://127.0.0.1:${port}/`, bytes: () => bytes, close: () => proxy.close() };
}

async function playOver(
  port: number,
  hindsight: ((share: number) => number) | undefined,
): Promise<Table[string]> {
  const { base, bytes, close } = await slowLine(port);
  const keys = [0, 1].map(() => randomBytes(16).toString("hex"));
  const code = await findRoom(base, { type: "create", title: "", password: "", key: keys[0] });
  const players = keys.map((key) => new Connection({ base, code, key, hindsight }));
  for (const player of players) await player.join();
  const [ownHitDelaysMs, agesMs, drawnSpeeds]: number[][] = [[], [], []];
  const logs = players.map((): { hitsMs: number[]; moved: [ms: number, by: number][] } => ({
    hitsMs: [],
    moved: [],
  }));

  const timers = players.map((player, seat) => {
    const bot = createComputer(seat === 0 ? 0 : 1, 1, BANKER);
    const { hitsMs, moved } = logs[seat];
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
        if (nowMs - (hitsMs.at(-1) ?? 0) > 2 * ABOUT_HIT_MS) hitsMs.push(nowMs);
      }
      moved.push([nowMs, predictor.correction]);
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
  const corrections = logs.flatMap(({ hitsMs, moved }) =>
    hitsMs.map((hitMs) =>
      moved.reduce((sum, [ms, by]) => sum + (Math.abs(ms - hitMs) <= ABOUT_HIT_MS ? by : 0), 0),
    ),
  );
  return {
    hits: corrections.length,
    "correction, mm: median": rounded(percentile(corrections, 0.5)),
    "95th": rounded(percentile(corrections, 0.95)),
    "own hit shows after, ms": rounded(percentile(ownHitDelaysMs, 0.5)),
    "puck's age, ms: median": rounded(percentile(agesMs, 0.5)),
    oldest: rounded(percentile(agesMs, 1)),
    "top drawn speed, m/s": rounded(percentile(drawnSpeeds, 1)),
    "kB/s a player": rounded(bytes() / 2000 / SECONDS),
  };
}

export async function latency(): Promise<Table> {
  const { child, port } = await launchArcade(ROOT);
  const [ours, ahead, behind] = await Promise.all(
    [undefined, () => 0, () => 1].map((hindsight) => playOver(port, hindsight)),
  );
  child.kill();
  return { Carom: ours, "puck always predicted": ahead, "puck never predicted": behind };
}
