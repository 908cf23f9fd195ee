import { createRandom, randomFloat, Session } from "@carom/engine";
import { positionAt, rules } from "./index.ts";

/** A scripted player. It moves to the oldest target, goes `overshoot` past it, rests, corrects and shoots. */
export function play(
  setup: object,
  {
    overshoot = 0,
    drift = { x: 0, y: 0 },
    scatter = 60,
    leftwardDelayMs = 0,
    restMs = 250,
    playerSeed = 0,
  } = {},
  seed = 1,
) {
  const session = new Session(rules, setup, seed);
  const { state } = session;
  const random = createRandom(seed + 1000 * (playerSeed + 1));
  const noise = () =>
    scatter * Math.sqrt(-2 * Math.log(1 - randomFloat(random))) * Math.cos(2 * Math.PI * randomFloat(random));
  const wait = (ms: number) => session.advanceTo(session.now + ms);
  let aim = { x: 0, y: 0 };

  while (!session.status.over && session.now < 200_000) {
    wait(8);
    const target = state.targets.at(0);
    if (!target) continue;
    const [from, to] = [aim, positionAt(target, session.now)];
    const stretch = 1 + (overshoot + noise()) / Math.max(600, Math.hypot(to.x - from.x, to.y - from.y));
    const frames = Math.ceil((250 + (to.x < from.x ? leftwardDelayMs : 0)) / 16);
    for (let frame = 1; frame <= frames; frame++) {
      wait(16);
      const share = (stretch * frame) / frames;
      session.send({
        type: "aim",
        x: Math.round(from.x + (to.x - from.x) * share),
        y: Math.round(from.y + (to.y - from.y) * share),
        seen: session.now - 16,
      });
    }
    wait(restMs);
    const now = positionAt(target, session.now);
    aim = { x: Math.round(now.x + drift.x + noise()), y: Math.round(now.y + drift.y + noise()) };
    session.send({ type: "shoot", ...aim });
  }
  return session;
}

/** Plays a reaction drill, clicking `timesMs[k]` after target k appears, and ignoring the remaining targets. */
export function playReactions(timesMs: readonly number[]) {
  const session = new Session(rules, { mode: "reaction" }, 1);
  for (const ms of timesMs) {
    while (session.state.targets.length === 0) session.advanceTo(session.now + 4);
    session.advanceTo(session.state.targets[0].shownMs + ms);
    session.send({ type: "shoot", x: 0, y: 0 });
  }
  session.advanceTo(60_000);
  return session;
}
