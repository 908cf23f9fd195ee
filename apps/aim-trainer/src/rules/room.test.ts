import { Session } from "@carom/engine";
import { isPersonalBoard } from "@carom/scoring";
import { expect, test } from "vitest";
import { FULL_TURN, UNITS_PER_DEGREE } from "./angles.ts";
import { parseCustomBoard, SKILL_MODES } from "./boards.ts";
import { type DrillEvent, positionAt, rules } from "./index.ts";
import { EYE_HEIGHT } from "./room-drills.ts";
import { SENSITIVITY_FACTORS, sensitivityFactorOf } from "./sensitivity-trials.ts";

function start(setup: object, seed = 1) {
  const events: DrillEvent[] = [];
  const session = new Session(rules, setup, seed, { onEvent: (event) => events.push(event) });
  const wait = (ms: number) => session.advanceTo(session.now + ms);
  /** Sends a command at a target's centre, or `dx` to its right. */
  function point(type: "aim" | "shoot", dx = 0, index = 0) {
    const { x, y } = positionAt(session.state.targets[index], session.now);
    return session.send({ type, x: Math.round(x + dx), y: Math.round(y) });
  }
  wait(40);
  return { session, state: session.state, events, wait, point };
}

const custom = (room: object, more: object = {}) => ({ mode: "custom", count: 1, speed: 0, room, ...more });

test("a hit scores 10 and a miss costs 5, but never goes below 0", () => {
  const { state, point, wait } = start(custom({}));
  point("shoot", 5000);
  expect(state.score).toBe(0);
  point("shoot");
  wait(8);
  point("shoot", state.targets[0].radius + 20);
  expect([state.score, state.trials]).toEqual([5, 1]);
});

test("a target with a health of 3 takes three clicks", () => {
  const { state, events, point } = start(custom({ health: 3 }));
  for (let k = 0; k < 3; k++) point("shoot");
  expect(events.map(({ type }) => type)).toEqual(["appeared", "damaged", "damaged", "hit"]);
  expect([state.score, state.targets.length]).toEqual([30, 0]);
});

test("held fire takes 100 ms for each hit of health, and damage stays when the fire stops", () => {
  const { session, state, point, wait } = start(custom({ health: 3, fire: "held" }));
  point("aim");
  wait(500);
  expect(state.score).toBe(0);
  point("shoot");
  wait(200);
  session.send({ type: "lift" });
  wait(500);
  expect([state.score, state.trials]).toEqual([20, 0]);
  point("shoot");
  wait(96);
  expect(state.trials).toBe(0);
  wait(4);
  expect([state.score, state.trials]).toEqual([30, 1]);
});

test("clicking fast is no better than holding", () => {
  const { session, state, point, wait } = start(custom({ health: 0, fire: "held" }));
  for (let k = 0; k < 50; k++) {
    point("shoot");
    wait(20);
    session.send({ type: "lift" });
  }
  expect(state.score).toBe(100);
});

test("a target is hit after any number of whole turns, and the shot is recorded beside it", () => {
  const { state, point } = start(custom({}));
  point("shoot", -3 * FULL_TURN + 50);
  const [{ to, select, points }] = state.shots;
  expect([points, select.x - to.x]).toEqual([1, 50]);
});

test("of two targets in line, the nearer takes the hit", () => {
  const { state, point } = start(custom({ health: 2 }, { count: 2 }));
  const [first] = state.targets;
  state.targets = [
    { ...first, distance: 14 },
    { ...first, distance: 8 },
  ];
  point("shoot");
  expect(state.targets.map(({ damage }) => damage)).toEqual([0, 100]);
});

test("with an arc of 360°, targets stand on every side, at three depths, and the far ones look smaller", () => {
  const { state, point, wait } = start(custom({ spread: 360 }));
  for (let k = 0; k < 80; k++) {
    point("shoot");
    wait(8);
  }
  const targets = state.shots.map(({ target }) => target);
  expect(Math.abs(targets[0].x)).toBeLessThanOrEqual(10 * UNITS_PER_DEGREE);
  expect(new Set(targets.map(({ x }) => Math.floor(x / (45 * UNITS_PER_DEGREE)))).size).toBe(8);
  const radii = new Map(targets.map(({ distance, radius }) => [distance, radius]));
  expect([8, 11, 14].map((distance) => radii.get(distance))).toEqual([375, 273, 214]);
});

test("targets at head height stay level with the eye", () => {
  const { state } = start(custom({ headHeight: true }, { count: 5, speed: 3 }));
  expect(state.targets.map((target) => Math.abs(positionAt(target, 7777).y))).toEqual([0, 0, 0, 0, 0]);
});

test.each(SKILL_MODES)("in %s, targets stay in their arc and above the floor, and never jump", (mode) => {
  for (let seed = 0; seed < 5; seed++) {
    const { state } = start({ mode }, seed);
    const { spreadDegrees, strafe } = state.plan.room!;
    for (const target of state.targets) {
      const path = Array.from({ length: 3000 }, (_, k) => positionAt(target, 40 + 20 * k));
      const toMetres = (units: number) => (target.distance! * units * Math.PI) / 180 / UNITS_PER_DEGREE;
      const widest = Math.max(...path.map(({ x }) => Math.abs(x))) / UNITS_PER_DEGREE;
      const topSpeed = Math.max(...path.slice(1).map(({ x }, k) => 50 * toMetres(Math.abs(x - path[k].x))));
      expect(widest).toBeLessThanOrEqual(spreadDegrees < 360 ? spreadDegrees / 2 + 1e-6 : Infinity);
      expect(toMetres(Math.max(...path.map(({ y }) => y)) + target.radius)).toBeLessThan(EYE_HEIGHT);
      expect(topSpeed).toBeCloseTo(strafe?.metresPerSecond ?? 0, 2);
    }
  }
});

test("a target that can die holds only a short path, however long the run", () => {
  const { state } = start(custom({ spread: 20, strafe: "sudden" }, { speed: 10, length: 300 }));
  expect(state.targets[0].strafe!.reversals.length).toBeLessThan(30);
});

test("a reactive target's reversals keep no rhythm", () => {
  const { reversals } = start({ mode: "reactive-tracking" }).state.targets[0].strafe!;
  const legsMs = reversals.slice(1).map(({ ms }, k) => ms - reversals[k].ms);
  expect(Math.min(...legsMs)).toBeLessThan(420);
  expect(Math.max(...legsMs)).toBeGreaterThan(1100);
});

test("a skill is unranked by touch, and without a shot", () => {
  const boardOf = (setup: object, fires: boolean) => {
    const { session, point, wait } = start(setup);
    point(fires ? "shoot" : "aim");
    wait(60_000);
    return session.status.board;
  };
  expect(boardOf({ mode: "smooth-tracking" }, true)).toBe("smooth-tracking");
  expect(boardOf({ mode: "smooth-tracking" }, false)).toBeUndefined();
  expect(boardOf({ mode: "static-clicking", device: "touch" }, true)).toBeUndefined();
});

const boardOf = (setup: object) => start({ mode: "custom", ...setup }).session.status.board;

test("a named drill has a personal board, whatever the name's case, spaces or composition", () => {
  const board = boardOf({ name: "Café run" });
  expect(isPersonalBoard(board)).toBe(true);
  expect(boardOf({ name: "  CAFE\u0301  run " })).toBe(board);
  expect(boardOf({})).toBeUndefined();
});

test("another name, value, place or device is another board", () => {
  const changes = [
    {},
    { name: "b" },
    { size: 2 },
    { room: {} },
    { room: { health: 2 } },
    { device: "touch" },
  ];
  expect(new Set(changes.map((change) => boardOf({ name: "a", ...change }))).size).toBe(changes.length);
});

test.each(["a-b_0041 c", "내 훈련 🎯", "../?#%=cmd()"])(
  "the name %s is safe in its board's id, and can be read back",
  (name) => {
    const board = boardOf({ name, device: "touch" })!;
    expect(board).toMatch(/^[\w-]+$/);
    expect(parseCustomBoard(board)).toEqual({ name, device: "touch" });
  },
);

test("each round of the sensitivity trials has every sensitivity once, in an order that differs between runs", () => {
  const orders = [1, 2].map((seed) => {
    const { session, state, point, wait } = start({ mode: "sensitivity" }, seed);
    const factors = [];
    while (!session.status.over) {
      if (state.trials % 14 === 0) factors.push(sensitivityFactorOf(state));
      point("shoot");
      wait(8);
    }
    expect(session.status.board).toBeUndefined();
    for (let k = 0; k < 20; k += 5)
      expect(new Set(factors.slice(k, k + 5))).toEqual(new Set(SENSITIVITY_FACTORS));
    return factors;
  });
  expect(orders[0]).not.toEqual(orders[1]);
});

test("in the sensitivity trials a miss ends the trial, and a double click doesn't", () => {
  const { session, state, point, wait } = start({ mode: "sensitivity" });
  point("shoot", 400);
  wait(60);
  session.send({ type: "shoot", ...state.shots[0].select });
  expect([state.trials, state.shots[0].points]).toEqual([1, 0]);
});
