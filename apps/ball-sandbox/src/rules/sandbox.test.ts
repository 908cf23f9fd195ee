import { integerBelow, Session } from "@carom/engine";
import { describeConformance } from "@carom/engine/conformance";
import { contains, overlaps } from "@carom/physics";
import { describe, expect, test } from "vitest";
import { BOX, MAX_BALLS } from "./box.ts";
import golden from "./golden.json";
import { type Command, rules, type Sandbox } from "./index.ts";
import { measure } from "./measures.ts";

describeConformance(rules, {
  setup: { mode: "classic" },
  player(_, random) {
    const [x, y, hand] = [integerBelow(random, 1000), integerBelow(random, 500), integerBelow(random, 2)];
    const commands: Command[] = [
      { type: "grab", hand, x, y },
      { type: "grab", hand, x, y },
      { type: "drag", hand, x, y },
      { type: "throw", hand, vx: x, vy: -y },
      { type: "release", hand },
      x < 200 ? { type: "reshuffle" } : { type: "add", count: 3 },
    ];
    return commands[integerBelow(random, commands.length)];
  },
  everyMs: 130,
  limitMs: 8000,
  illegal: () => ({ seat: 0, command: { type: "grab", hand: 7, x: -500, y: 0 } }),
  golden,
});

const open = (seed = 1) => new Session(rules, { mode: "classic" }, seed);

function ballsOf({ world }: Sandbox) {
  return Array.from(world.discs.handle.subarray(0, world.discs.count), (handle) => world.disc(handle));
}

const anyOverlap = (balls: ReturnType<typeof ballsOf>) =>
  balls.some((ball, k) => balls.slice(0, k).some((other) => overlaps(ball, other)));

describe("the classic scene", () => {
  const scenes = Array.from({ length: 200 }, (_, seed) => ballsOf(open(seed).state));
  const balls = scenes.flat();
  const extent = (values: number[]) => [Math.floor(Math.min(...values)), Math.ceil(Math.max(...values))];

  test("has 10 to 20 balls of radius 10 to 20, as heavy as their radius, at 200 to 400 a second", () => {
    expect(extent(scenes.map(({ length }) => length))).toEqual([10, 20]);
    expect(extent(balls.map(({ radius }) => radius))).toEqual([10, 20]);
    expect(extent(balls.map(({ vx, vy }) => Math.hypot(vx, vy)))).toEqual([200, 400]);
    expect(balls.every(({ mass, radius }) => mass === radius)).toBe(true);
  });

  test("starts inside the box, with no overlap", () => {
    expect(balls.every((ball) => contains(BOX, ball))).toBe(true);
    expect(scenes.some(anyOverlap)).toBe(false);
  });

  test("keeps its energy", () => {
    const session = open();
    const { energy } = measure(session.state.world);
    session.advanceTo(60_000);
    expect(measure(session.state.world).energy / energy).toBeCloseTo(1, 10);
  });
});

describe("a hand", () => {
  function holding() {
    const session = open();
    const [before] = ballsOf(session.state);
    session.send({ type: "grab", hand: 1, x: Math.round(before.x), y: Math.round(before.y) });
    return { session, before, ball: () => ballsOf(session.state)[0] };
  }

  test("carries a ball and throws it", () => {
    const { session, ball } = holding();
    session.send({ type: "drag", hand: 1, x: 500, y: 250 });
    session.advanceTo(1000);
    expect(Math.hypot(ball().x - 500, ball().y - 250)).toBeLessThan(5);
    session.send({ type: "throw", hand: 1, vx: 900, vy: -300 });
    expect(ball()).toMatchObject({ vx: 900, vy: -300 });
    expect(session.state.hands).toEqual([]);
  });

  test("can't pull a ball out of the box, or throw it faster than the limit", () => {
    const { session, ball } = holding();
    session.send({ type: "drag", hand: 1, x: 9000, y: -9000 });
    session.advanceTo(1000);
    expect(contains(BOX, { ...ball(), radius: ball().radius - 1e-6 })).toBe(true);
    session.send({ type: "throw", hand: 1, vx: -1e9, vy: 0 });
    expect(ball().vx).toBeCloseTo(-2400);
  });

  test("that is cancelled gives the ball its old velocity back", () => {
    const { session, before, ball } = holding();
    session.advanceTo(300);
    session.send({ type: "release", hand: 1 });
    expect(ball()).toMatchObject({ vx: before.vx, vy: before.vy });
  });

  test("never takes a ball that another holds", () => {
    const { session, before } = holding();
    session.send({ type: "grab", hand: 2, x: Math.round(before.x), y: Math.round(before.y) });
    expect(new Set(session.state.hands.map(({ ball }) => ball)).size).toBe(2);
  });
});

test("balls are added clear of each other up to the limit, and a reshuffle starts afresh", () => {
  const session = open();
  while (session.send({ type: "add", count: 50 }));
  expect(ballsOf(session.state)).toHaveLength(MAX_BALLS);
  expect(anyOverlap(ballsOf(session.state))).toBe(false);
  session.send({ type: "reshuffle" });
  expect(ballsOf(session.state).length).toBeLessThanOrEqual(20);
});
