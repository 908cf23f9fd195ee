import { createRandom, randomBetween, Session } from "@carom/engine";
import type { DiscChanges } from "@carom/physics";
import { describe, expect, test } from "vitest";
import { type MatchEvent, move, rules } from "./index.ts";
import {
  GOAL_HALF_WIDTH,
  HALF_LENGTH,
  HALF_WIDTH,
  MALLET_RADIUS,
  PUCK_RADIUS,
  SEATS,
  sideOf,
} from "./table.ts";

/** A match between two people, with the mallets moved aside and the puck just served. */
function startServedMatch(setup: object = {}) {
  const events: MatchEvent[] = [];
  const session = new Session(rules, { mode: "two-players", ...setup }, 1, {
    onEvent: (e) => events.push(e),
  });
  const match = session.state;
  const wait = (ms: number) => session.advanceTo(session.now + ms);
  for (const seat of SEATS) session.send(move({ x: -472, y: 100 * sideOf(seat) }), seat);
  wait(3000);
  return {
    session,
    match,
    events,
    wait,
    puck: () => match.world.disc(match.puck!),
    mallet: (seat: number) => match.world.disc(match.mallets[seat].disc),
    shoot: (changes: DiscChanges) => match.world.setDisc(match.puck!, changes),
  };
}

describe("the puck", () => {
  test("rebounds from a rail", () => {
    const { shoot, wait, puck } = startServedMatch();
    shoot({ vx: 3000 });
    wait(300);
    expect(puck().vx).toBeLessThan(-2000);
  });

  test("follows a round corner", () => {
    const { shoot, wait, puck } = startServedMatch();
    shoot({ x: HALF_WIDTH - PUCK_RADIUS - 1, y: 600, vy: 2000 });
    wait(250);
    expect(puck().vx).toBeLessThan(-1500);
    expect(Math.abs(puck().vy)).toBeLessThan(400);
  });

  test("comes back off a post", () => {
    const { shoot, wait, puck, match } = startServedMatch();
    shoot({ x: GOAL_HALF_WIDTH - 8, vy: 4000 });
    wait(250);
    expect(match.goals).toEqual([0, 0]);
    expect(puck().vy).toBeLessThan(0);
    expect(puck().vx).toBeLessThan(0);
  });

  test.each([
    [1000, 1750],
    [3000, 5250],
    [12_000, 10_000],
  ])("leaves a mallet moving at %d mm/s at %d", (speed, expected) => {
    const { session, wait, match } = startServedMatch();
    for (const [x, y] of [
      [-472, 600],
      [0, 600],
    ]) {
      session.send(move({ x, y }));
      wait(100);
    }
    session.send({ ...move({ x: 0, y: 48 }), speed });
    for (let ms = 0; ms < 160 && !match.touch; ms += 5) wait(5);
    expect(match.touch?.puckSpeed).toBeCloseTo(expected, -2);
  });

  test("stays on the table, and the mallets in their halves, however wildly they are swung", () => {
    const { session, wait, match, puck, mallet } = startServedMatch({ firstTo: 10 });
    const random = createRandom(5);
    let worstExcess = 0;
    for (let k = 0; k < 6000 && !session.status.over; k++) {
      for (const seat of SEATS) {
        const near = match.puck === null ? { x: 0, y: 0 } : puck();
        session.send(
          move({ x: near.x + randomBetween(random, -90, 90), y: near.y + randomBetween(random, -90, 90) }),
          seat,
        );
        worstExcess = Math.max(worstExcess, MALLET_RADIUS - mallet(seat).y * sideOf(seat));
      }
      wait(15);
      if (match.puck === null) continue;
      const { x, y, vx, vy } = puck();
      const pastEnd = Math.abs(x) > GOAL_HALF_WIDTH ? Math.abs(y) + PUCK_RADIUS - HALF_LENGTH : 0;
      worstExcess = Math.max(
        worstExcess,
        Math.abs(x) + PUCK_RADIUS - HALF_WIDTH,
        pastEnd,
        Math.hypot(vx, vy) - 10_000,
      );
    }
    expect(match.fastestShots).toEqual([10_000, 10_000]);
    expect(worstExcess).toBeLessThan(1e-3);
  });
});

test("a puck that stays in one half for seven seconds goes to the other player", () => {
  const { shoot, wait, match, puck, events } = startServedMatch();
  wait(6000);
  shoot({ y: -300 });
  wait(7000);
  expect([puck().y, events]).toEqual([-300, []]);
  wait(5);
  expect([match.puck, events]).toEqual([null, [{ type: "handover", seat: 1 }]]);
  wait(1000);
  expect(puck().y).toBe(380);
});

test("a shot counts when it crosses the centre line, and a rally is the shots since a serve", () => {
  const { session, wait, match } = startServedMatch();
  for (const [seat, x, y] of [
    [1, 0, -900],
    [0, -472, 600],
    [0, 0, 600],
    [0, 0, 380],
    [0, -472, 900],
  ]) {
    session.send({ ...move({ x, y }), speed: y === 380 ? 2000 : 12_000 }, seat);
    wait(120);
  }
  wait(700);
  expect(match).toMatchObject({ shots: [1, 1], longestRally: 2 });
  expect(match.fastestShots[0]).toBeCloseTo(3500, -2);
});

test("an own goal doesn't count as a shot, however fast", () => {
  const { session, wait, match } = startServedMatch();
  for (const [x, y] of [
    [-472, 100],
    [0, 100],
    [0, 500],
  ]) {
    session.send(move({ x, y }));
    wait(150);
  }
  expect(match).toMatchObject({ goals: [0, 1], shots: [0, 0], fastestShots: [0, 0] });
});

describe("a mallet", () => {
  test("reaches the pointer within a frame", () => {
    const { session, wait, mallet } = startServedMatch();
    session.send(move({ x: -350, y: 200 }));
    wait(16);
    expect(mallet(0)).toMatchObject({ x: -350, y: 200 });
  });

  test("goes no faster than 12 m/s, whatever a command asks", () => {
    const { session, wait, mallet } = startServedMatch();
    session.send({ ...move({ x: 400, y: 100 }), speed: 99_000 });
    wait(50);
    expect(mallet(0).x).toBeCloseTo(-472 + 600);
  });

  test("stops at the centre line, and short of a corner", () => {
    const { session, wait, mallet } = startServedMatch();
    session.send(move({ x: -300, y: -5000 }), 0);
    session.send(move({ x: 9000, y: -9000 }), 1);
    wait(300);
    expect(mallet(0)).toMatchObject({ x: -300, y: MALLET_RADIUS });
    expect(Math.hypot(mallet(1).x - 350, mallet(1).y + 805)).toBeCloseTo(170 - MALLET_RADIUS);
  });
});

describe("a goal", () => {
  test.each(SEATS)(
    "against seat %d scores for the other, and is served to it after three seconds",
    (seat) => {
      const { shoot, wait, match, events, puck } = startServedMatch();
      shoot({ y: 900 * sideOf(seat), vy: 9000 * sideOf(seat) });
      wait(15);
      expect(match.goals).toEqual(seat === 0 ? [0, 1] : [1, 0]);
      expect(events.at(-1)).toMatchObject({ type: "goal", seat: 1 - seat });
      wait(2995);
      expect(match.puck).toBeNull();
      wait(5);
      expect(puck()).toMatchObject({ x: 0, y: 380 * sideOf(seat), vx: 0, vy: 0 });
    },
  );

  test("needs the whole puck over the line", () => {
    const { shoot, wait, match } = startServedMatch();
    shoot({ y: HALF_LENGTH + PUCK_RADIUS - 4, vy: 10 });
    wait(300);
    expect(match.goals).toEqual([0, 0]);
    wait(200);
    expect(match.goals).toEqual([0, 1]);
  });

  test.each([
    [{}, 7],
    [{ firstTo: 10 }, 10],
  ])("ends a match set up as %j when the scorer reaches %d", (setup, goals) => {
    const { session, shoot, wait } = startServedMatch(setup);
    while (!session.status.over) {
      shoot({ y: -900, vy: -9000 });
      wait(3100);
    }
    expect(session.status).toEqual({ score: goals, over: true, winner: 0, board: undefined });
  });
});
