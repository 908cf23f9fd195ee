import { contains } from "@carom/physics";
import { describe, expect, test } from "vitest";
import { saveCheckpoint } from "./rewind.ts";
import { anyOverlap, ballsIn, energyOf, mean, speedOf, startSession } from "./sandbox.fixture.ts";
import { ballCount, ballsOf } from "./sandbox.ts";
import { sceneDataOf } from "./scene-conversion.ts";
import { MAX_WALLS } from "./scene-data.ts";
import { MAX_GAS_BALLS, MAX_PILE_BALLS } from "./settings.ts";

const PILE = { gravity: 1, restitution: 0.2, friction: 0.3 };

describe("the throw tool", () => {
  function startHoldingBall() {
    const session = startSession();
    const [before] = ballsIn(session);
    const grab = (hand: number) =>
      session.send({ type: "press", tool: "throw", hand, reach: 30, x: before.x, y: before.y });
    grab(1);
    return { session, before, grab, ball: () => ballsIn(session)[0] };
  }

  test("carries a ball and throws it", () => {
    const { session, ball } = startHoldingBall();
    session.send({ type: "drag", hand: 1, x: 500, y: 250 });
    session.advanceTo(1000);
    expect(Math.hypot(ball().x - 500, ball().y - 250)).toBeLessThan(5);
    session.send({ type: "throw", hand: 1, vx: 900, vy: -300 });
    expect(ball()).toMatchObject({ vx: 900, vy: -300 });
    expect(session.state.hands).toEqual([]);
  });

  test("can't pull a ball out of the box, or throw it faster than the limit", () => {
    const { session, ball } = startHoldingBall();
    session.send({ type: "drag", hand: 1, x: 9000, y: -9000 });
    session.advanceTo(1000);
    expect(contains({ x: 0, y: 0, ...session.state.box }, { ...ball(), radius: ball().radius - 1e-6 })).toBe(
      true,
    );
    session.send({ type: "throw", hand: 1, vx: -1e9, vy: 0 });
    expect(ball().vx).toBeCloseTo(-2400);
  });

  test("restores the ball's velocity when it is cancelled", () => {
    const { session, before, ball } = startHoldingBall();
    session.advanceTo(300);
    session.send({ type: "release", hand: 1 });
    expect(ball()).toMatchObject({ vx: before.vx, vy: before.vy });
  });

  test("never takes a ball that another pointer holds", () => {
    const { session, grab } = startHoldingBall();
    grab(2);
    expect(new Set(session.state.hands.map(({ held }) => held?.ball)).size).toBe(2);
  });

  test("lets go of a ball that is erased", () => {
    const { session, before } = startHoldingBall();
    session.send({ type: "erase", x: before.x, y: before.y, reach: 1 });
    session.advanceTo(100);
    expect(session.state.hands).toEqual([]);
  });
});

describe("the other tools", () => {
  test("a pour fills the box, and stops before it jams", () => {
    const session = startSession();
    session.send({ type: "adjust", settings: PILE });
    session.send({ type: "press", tool: "pour", hand: 1, x: 500, y: 100, reach: 100 });
    session.advanceTo(25_000);
    const covered = ballsIn(session).reduce((sum, { radius }) => sum + Math.PI * radius ** 2, 0) / 500_000;
    expect(covered).toBeCloseTo(0.6, 2);
    expect(session.send({ type: "press", tool: "pour", hand: 2, x: 500, y: 100, reach: 100 })).toBe(false);
  });

  test.each([
    ["attract", 1.5, 9],
    ["repel", 0, 0.5],
  ] as const)("%s changes how many balls are near the pointer", (tool, low, high) => {
    const session = startSession("gas");
    const near = () => ballsIn(session).filter(({ x, y }) => Math.hypot(x - 500, y - 350) < 120).length;
    const before = near();
    session.send({ type: "press", tool, hand: 1, x: 500, y: 350, reach: 200 });
    session.advanceTo(1500);
    expect(near() / before).toBeGreaterThanOrEqual(low);
    expect(near() / before).toBeLessThan(high);
  });

  test("a drawn wall keeps the balls to their sides, and erasing removes it but not the boundary", () => {
    const session = startSession("gas");
    const sides = () => ballsIn(session).map(({ x }) => x < 400);
    const before = sides();
    session.send({ type: "wall", line: [-50, 300, 900].map((y) => ({ x: 400, y })) });
    session.advanceTo(3000);
    expect(sides()).toEqual(before);
    session.send({ type: "erase", x: 400, y: 0, reach: 1e6 });
    expect([ballCount(session.state), session.state.world.walls.count]).toEqual([0, 4]);
  });

  test("walls past the limit are refused", () => {
    const session = startSession();
    const line = Array.from({ length: MAX_WALLS + 1 }, (_, k) => ({ x: k / 4, y: 100 }));
    expect(session.send({ type: "wall", line })).toBe(true);
    expect(session.send({ type: "wall", line: line.slice(0, 2) })).toBe(false);
  });

  test("a ball's mass and velocity can be edited", () => {
    const session = startSession();
    const [before] = ballsIn(session);
    session.send({ type: "edit", ball: ballsOf(session.state)[0], changes: { mass: 500, vy: -7 } });
    expect(ballsIn(session)[0]).toEqual({ ...before, mass: 500, vy: -7 });
    expect(session.send({ type: "edit", ball: 1, changes: { mass: 1 } })).toBe(false);
  });
});

describe("settings", () => {
  test("gravity alone keeps the energy, and with friction and soft bounces the balls come to rest", () => {
    const session = startSession();
    session.send({ type: "adjust", settings: { gravity: 1 } });
    const energy = energyOf(session);
    session.advanceTo(10_000);
    expect(energyOf(session) / energy).toBeCloseTo(1, 3);
    session.send({ type: "count", count: 150 });
    session.send({ type: "adjust", settings: PILE });
    session.advanceTo(25_000);
    expect(mean(ballsIn(session).map(speedOf))).toBeLessThan(1);
  });

  test("the speed of time changes how far the scene gets, and not what happens", () => {
    const [slow, fast] = [0.25, 4].map((pace) => {
      const session = startSession();
      session.send({ type: "adjust", settings: { pace } });
      for (let tick = 0; tick < 120 / pace; tick++) session.send({ type: "step" });
      return ballsIn(session);
    });
    slow.forEach(({ x }, k) => expect(x).toBeCloseTo(fast[k].x, 4));
  });

  test("size scales the radii and leaves the masses", () => {
    const session = startSession();
    const before = ballsIn(session);
    session.send({ type: "adjust", settings: { size: 0.5 } });
    expect(ballsIn(session)).toEqual(before.map((ball) => ({ ...ball, radius: ball.radius / 2 })));
  });

  test("the box grows for a larger count, with the new balls clear of each other, and shrinks again", () => {
    const session = startSession();
    session.send({ type: "count", count: 1000 });
    expect([ballCount(session.state), anyOverlap(ballsIn(session))]).toEqual([1000, false]);
    expect(session.state.box.width).toBeGreaterThan(2000);
    session.send({ type: "count", count: 5 });
    expect([ballCount(session.state), Math.round(session.state.box.width)]).toEqual([5, 1000]);
  });

  test("taking a ball out neither grows a full box nor shrinks a loaded one", () => {
    for (const box of [
      { width: 300, height: 200 },
      { width: 20_000, height: 300 },
    ]) {
      const session = startSession();
      const sceneData = sceneDataOf(session.state);
      const balls = Array.from({ length: 40 }, (_, k) => ({ ...sceneData.balls[0], x: 7 * k, y: 100 }));
      session.send({ type: "load", layout: { ...sceneData, box, balls } });
      session.send({ type: "count", count: 39 });
      expect(session.state.box).toEqual(box);
    }
  });

  test("a gas may have 100,000 balls and a pile 20,000", () => {
    const session = startSession();
    expect(session.send({ type: "count", count: MAX_GAS_BALLS })).toBe(true);
    expect(session.send({ type: "adjust", settings: PILE })).toBe(false);
    session.send({ type: "count", count: MAX_PILE_BALLS });
    expect(session.send({ type: "adjust", settings: PILE })).toBe(true);
    expect(session.send({ type: "count", count: MAX_PILE_BALLS + 1 })).toBe(false);
  });
});

describe("rewind", () => {
  test.each(["gas", "hourglass"] as const)(
    "restores %s exactly, and stepping on gives the same result",
    (scene) => {
      const session = startSession(scene);
      const step = (ticks: number) => Array.from({ length: ticks }, () => session.send({ type: "step" }));
      step(30);
      const earlier = sceneDataOf(session.state);
      step(30);
      const later = sceneDataOf(session.state);
      while (session.state.ticks > 30) session.send({ type: "rewind" });
      expect(sceneDataOf(session.state)).toEqual(earlier);
      step(30);
      expect(sceneDataOf(session.state)).toEqual(later);
    },
  );

  test("reaches back ten seconds, and brings back a scene that was left", () => {
    const session = startSession();
    session.advanceTo(30_000);
    const left = sceneDataOf(session.state);
    session.send({ type: "open", scene: "pi", tall: false });
    session.send({ type: "rewind" });
    session.send({ type: "rewind" });
    expect(sceneDataOf(session.state)).toEqual(left);
    while (session.send({ type: "rewind" }));
    expect(session.state.seconds).toBeCloseTo(20, 0);
  });

  test("keeps at most 100 MB", () => {
    const session = startSession();
    session.send({ type: "count", count: MAX_GAS_BALLS });
    for (let k = 0; k < 9; k++) saveCheckpoint(session.state);
    const bytes = session.state.past.reduce((sum, { snapshot }) => sum + snapshot.byteLength, 0);
    expect(bytes).toBeGreaterThan(80e6);
    expect(bytes).toBeLessThanOrEqual(100e6);
  });
});
