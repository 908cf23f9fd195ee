import { createRandom, Session, uniform } from "@carom/engine";
import { placeAt, rules } from "./index.ts";

/** A scripted hand. It sweeps to the oldest target, `sweep` too far, rests, corrects and shoots. */
export function play(
  setup: object,
  { sweep = 0, drift = { x: 0, y: 0 }, scatter = 60, leftMs = 0, restMs = 250, hand: who = 0 } = {},
  seed = 1,
) {
  const session = new Session(rules, setup, seed);
  const { state } = session;
  const random = createRandom(seed + 1000 * (who + 1));
  const noise = () =>
    scatter * Math.sqrt(-2 * Math.log(1 - uniform(random))) * Math.cos(2 * Math.PI * uniform(random));
  const wait = (ms: number) => session.advanceTo(session.now + ms);
  let hand = { x: 0, y: 0 };

  while (!session.status.over && session.now < 200_000) {
    wait(8);
    const target = state.targets.at(0);
    if (!target) continue;
    const [from, to] = [hand, placeAt(target, session.now)];
    const stretch = 1 + (sweep + noise()) / Math.max(600, Math.hypot(to.x - from.x, to.y - from.y));
    const frames = Math.ceil((250 + (to.x < from.x ? leftMs : 0)) / 16);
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
    const now = placeAt(target, session.now);
    hand = { x: Math.round(now.x + drift.x + noise()), y: Math.round(now.y + drift.y + noise()) };
    session.send({ type: "shoot", ...hand });
  }
  return session;
}

/** A reaction drill with a click so long after each of its first targets, and none after that. */
export function react(timesMs: readonly number[]) {
  const session = new Session(rules, { mode: "reaction" }, 1);
  for (const ms of timesMs) {
    while (session.state.targets.length === 0) session.advanceTo(session.now + 4);
    session.advanceTo(session.state.targets[0].shownMs + ms);
    session.send({ type: "shoot", x: 0, y: 0 });
  }
  session.advanceTo(60_000);
  return session;
}
