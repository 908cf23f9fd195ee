import { createRandom, packRecording, randomIntBelow, replay, Session } from "@carom/engine";
import { contains } from "@carom/physics";
import { describe, expect, test } from "vitest";
import { positionAt, rules } from "./index.ts";
import { play } from "./player.fixture.ts";
import { throughputsOf } from "./scoring.ts";
import { AREAS } from "./targets.ts";

const MODES = ["grid", "flick", "precision", "tracking", "reaction", "fitts", "daily", "custom"];
const start = (mode: string, options = {}) => new Session(rules, { mode, ...options }, 1);

function waitForTarget(session: ReturnType<typeof start>) {
  while (session.state.targets.length === 0) session.advanceTo(session.now + 4);
  return session.state.targets[0];
}

describe.each(["mouse", "touch"] as const)("with a %s", (device) => {
  test.each(MODES)("%s ends by itself, and replays as it was played", (mode) => {
    const idle = start(mode, { device });
    idle.advanceTo(200_000);
    const session = play({ mode, device });
    expect([idle.status.over, session.status.over, session.status.score > 0]).toEqual([true, true, true]);
    expect(replay(rules, session.recording()).state).toEqual(session.state);
  });

  test.each([
    ["tracking", {}],
    ["fitts", {}],
    ["custom", { size: 2, speed: 10, count: 9, lifetime: 1 }],
  ])("the targets of %s stay in the area", (mode, options) => {
    const session = start(mode, { device, ...options });
    while (!session.status.over) {
      session.advanceTo(session.now + 50);
      for (const target of session.state.targets) {
        expect(contains(AREAS[device], { ...positionAt(target, session.now), radius: target.radius })).toBe(
          true,
        );
        session.send({ type: "shoot", x: target.x, y: target.y });
      }
    }
  });
});

test("each drill, device and day has its own board, and a custom drill has none", () => {
  const setups = [
    ["grid", {}],
    ["grid", { device: "touch" }],
    ["daily", { day: "2026-12-25", device: "touch" }],
    ["custom", {}],
  ] as const;
  expect(setups.map(([mode, options]) => start(mode, options).status.board)).toEqual([
    "grid",
    "grid-touch",
    "daily-2026-12-25-touch",
    undefined,
  ]);
});

test("grid keeps three targets up for 60 seconds, and flick goes to the centre and out alternately", () => {
  const grid = play({ mode: "grid" });
  expect([grid.now, grid.state.targets.length]).toEqual([60_000, 3]);
  const hits = play({ mode: "flick" }).state.shots.filter(({ points }) => points > 0);
  expect(hits.every(({ to }, k) => Math.hypot(to.x, to.y) > 1000 === (k % 2 === 1))).toBe(true);
});

describe("a shot is judged against the frame that was seen", () => {
  test.each([
    [0, 0, 3],
    [80, 80, 3],
    [80, 0, 0],
    [300, 300, 0],
  ])("aimed %d ms back and reported as %d back, it scores %d", (aimed, reported, score) => {
    const session = start("custom", { size: 0.3, speed: 10, count: 1 });
    const target = waitForTarget(session);
    session.advanceTo(target.shownMs + Math.round(target.sways[0].periodMs) + 40);
    const { x, y } = positionAt(target, session.now - aimed);
    session.send({ type: "shoot", x: Math.round(x), y: Math.round(y), seen: session.now - reported });
    expect(session.status.score).toBe(score);
  });

  test("a target that was not yet drawn can't be hit, and one that was still drawn can", () => {
    const session = start("precision");
    const { x, y, shownMs, goneMs = 0 } = waitForTarget(session);
    session.send({ type: "shoot", x, y, seen: shownMs - 1 });
    expect(session.status.score).toBe(0);
    session.advanceTo(goneMs + 20);
    session.send({ type: "shoot", x, y, seen: goneMs - 1 });
    expect(session.status.score).toBe(3);
  });
});

test("tracking counts the time on target, and a minute of restless aim packs into under 50 kB", () => {
  const random = createRandom(1);
  const follow = (session: ReturnType<typeof start>, offsetAt: (ms: number) => number) => {
    for (const target = waitForTarget(session); !session.status.over; session.advanceTo(session.now + 16)) {
      const { x, y } = positionAt(target, session.now);
      const jitter = () => randomIntBelow(random, 200) - 100;
      session.send({
        type: "aim",
        x: Math.round(x + offsetAt(session.now)) + jitter(),
        y: Math.round(y) + jitter(),
        seen: session.now - randomIntBelow(random, 3),
      });
    }
    return session;
  };
  expect(follow(start("tracking"), (ms) => (ms < 20_000 ? 0 : 900)).status.score).toBe(200);
  expect(
    packRecording(follow(start("custom", { length: 60, speed: 8 }), () => 0).recording()).length,
  ).toBeLessThan(50_000);
});

test("reaction takes the median, and a click before the target or too soon after is a false start", () => {
  const session = start("reaction");
  session.send({ type: "shoot", x: 0, y: 0 });
  for (const ms of [50, 200, 210, 220, 230, 240, 250, 260]) {
    session.advanceTo(waitForTarget(session).shownMs + ms);
    session.send({ type: "shoot", x: 9000, y: 0 });
  }
  expect(session.state.reactions.slice(0, 3)).toEqual([null, null, 200]);
  expect(session.status).toMatchObject({ over: true, score: 240, lowerIsBetter: true });
});

test("a Fitts test counts misses, and more scatter at the same pace lowers every sequence's throughput", () => {
  const [steady, shaky] = [30, 100].map((scatter) => play({ mode: "fitts" }, { scatter }).state.shots);
  expect([shaky.length, shaky.some(({ points }) => points === 0)]).toEqual([52, true]);
  expect(throughputsOf(shaky).map((bits, k) => bits < throughputsOf(steady)[k])).toEqual([
    true,
    true,
    true,
    true,
  ]);
});

test("a Fitts test of steady misses scores nothing, and a reaction that is too slow costs one trial", () => {
  const fitts = start("fitts");
  while (!fitts.status.over) {
    const { x, y } = waitForTarget(fitts);
    fitts.advanceTo(fitts.now + 100);
    fitts.send({ type: "shoot", ...(fitts.state.trials % 14 === 0 ? { x, y } : { x: 0, y: 0 }) });
  }
  expect(fitts.status.score).toBe(0);

  const reaction = start("reaction");
  reaction.advanceTo(waitForTarget(reaction).shownMs + 1150);
  reaction.send({ type: "shoot", x: 0, y: 0 });
  expect(reaction.state.reactions).toEqual([1000]);
});
