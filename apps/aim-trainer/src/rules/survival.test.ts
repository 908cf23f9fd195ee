import { createRandom, Session } from "@carom/engine";
import { contains } from "@carom/physics";
import { describe, expect, test } from "vitest";
import { type Command, rules } from "./index.ts";
import { EDGE_MARGIN, findFreePosition, nextDueMs } from "./spawn.ts";
import { AREAS, TARGET_RADIUS } from "./targets.ts";

const shoot = (x: number, y: number): Command => ({ type: "shoot", x, y });
const start = (seed = 1, device?: string) => new Session(rules, { mode: "survival", device }, seed);

describe("targets", () => {
  test("come 2% faster each second, at times that are not rounded to steps", () => {
    const session = start();
    session.advanceTo(9000);
    let dueMs = 0;
    const expected = session.state.targets.map((): unknown =>
      expect.closeTo((dueMs += 1000 * 0.98 ** (dueMs / 1000)), 6),
    );
    expect(session.state.targets.map((target) => target.dueMs)).toEqual(expected);
    expect(session.state.targets.slice(0, 3).map((target) => Math.round(target.dueMs))).toEqual([
      1000, 1980, 2941,
    ]);
  });

  test("never come faster than every 250 ms", () => {
    expect(nextDueMs(200_000)).toBe(200_250);
  });

  test("end the run at ten, within a step of 9,186 ms if no shot is fired", () => {
    const session = start();
    session.advanceTo(60_000);
    expect(session.status.over).toBe(true);
    expect(Math.abs(session.now - 9186)).toBeLessThanOrEqual(rules.clock!.stepMs);
  });

  test.each(["mouse", "touch"] as const)(
    "for %s keep a margin from the edge, and off each other's centres",
    (device) => {
      for (let seed = 0; seed < 40; seed++) {
        const session = start(seed, device);
        session.advanceTo(10_000);
        const { targets } = session.state;
        expect(
          targets.every((target) =>
            contains(AREAS[device], { ...target, radius: TARGET_RADIUS + EDGE_MARGIN }),
          ),
        ).toBe(true);
        const gaps = targets.flatMap((a, k) =>
          targets.slice(0, k).map((b) => Math.hypot(a.x - b.x, a.y - b.y)),
        );
        expect(Math.min(...gaps)).toBeGreaterThan(TARGET_RADIUS);
      }
    },
  );

  test("are skipped after 100 failed attempts to place them", () => {
    const cramped = { x: -450, y: -450, width: 900, height: 900 };
    const [random, expectedRandom] = [createRandom(1), createRandom(1)];
    expect(findFreePosition(random, cramped, 400, [{ x: 0, y: 0, radius: TARGET_RADIUS }])).toBeUndefined();
    for (let k = 0; k < 100; k++) findFreePosition(expectedRandom, cramped, 400, []);
    expect(random).toEqual(expectedRandom);
  });
});

describe("a shot", () => {
  function startWithTargetsAt(...xs: number[]) {
    const session = start();
    session.state.targets.push(
      ...xs.map((x) => ({ x, y: 0, radius: TARGET_RADIUS, dueMs: 0, shownMs: 0, sways: [] })),
    );
    return session;
  }

  test.each([
    [0, 3],
    [100, 3],
    [101, 2],
    [200, 2],
    [201, 1],
    [300, 1],
    [301, 0],
  ])("%d from the centre of a target of radius 300 scores %d", (offset, points) => {
    const session = startWithTargetsAt(0);
    session.send(shoot(0, offset));
    expect(session.state).toMatchObject({ score: points, fired: 1, trials: Math.sign(points) });
    expect(session.state.targets).toHaveLength(points ? 0 : 1);
  });

  test("on two targets takes the one whose centre is nearest", () => {
    const session = startWithTargetsAt(0, 350, 2000);
    session.send(shoot(190, 0));
    expect(session.state.targets.map(({ x }) => x)).toEqual([0, 2000]);
    expect(session.status.score).toBe(2);
  });
});

test("mouse and touch runs have separate boards", () => {
  expect([start().status.board, start(1, "touch").status.board]).toEqual(["survival", "survival-touch"]);
});
