import { Session } from "@carom/engine";
import { expect, test } from "vitest";
import { move, rules } from "./rules/index.ts";
import { TRICK_COUNT } from "./rules/setup.ts";
import { createTrickPlayer, type Stroke } from "./rules/trick-player.fixture.ts";
import { TRICKS } from "./rules/trick-shots.ts";
import { TRICK_TEXTS } from "./tricks/trick-text.ts";

/** None is faster than the keys move a mallet. */
const SOLUTIONS: readonly Stroke[] = [
  [200, 0, 380, 0, -1000, 2600],
  [200, -300, 320, 276, -961, 2600],
  [200, 60, 420, 0, -1000, 2600],
  [200, 140, 400, 559, -829, 2600],
  [930, -63, 352, 17, -1000, 2600],
  [200, 390, 760, -225, -974, 2600],
  [980, -73, 430, -52, -999, 2600],
  [200, 250, 420, 819, -574, 2600],
  [200, 300, 420, 500, -866, 2600],
  [930, 170, 392, -515, -857, 2600],
];

function play(trick: number, stroke: Stroke, changes: object = {}) {
  const events: string[] = [];
  const session = new Session(rules, { mode: "trick", trick }, 1, {
    bots: [createTrickPlayer(stroke)],
    onEvent: (event) =>
      event.type !== "hit" && events.push(event.type === "trick failed" ? event.reason : event.type),
  });
  const { attempt } = session.state;
  session.state.attempt = { ...attempt!, trick: { ...attempt!.trick, ...changes } };
  session.advanceTo(200_000);
  return { status: session.status, events };
}

test("every trick shot has its text, and a number that a setup allows", () => {
  expect([TRICKS.length, TRICK_TEXTS.length]).toEqual([TRICK_COUNT, TRICK_COUNT]);
});

test.each(SOLUTIONS.map((stroke, k) => [k + 1, stroke] as const))(
  "trick shot %i can be made on the first try",
  (trick, stroke) => {
    expect(play(trick, stroke)).toMatchObject({ status: { over: true, score: 1 }, events: ["goal"] });
  },
);

test.each([
  [{ rails: 1 }, "rails"],
  [{ speed: 6000 }, "speed"],
])("a straight goal is refused where the shot needs %j, ten times over", (needs, reason) => {
  expect(play(1, SOLUTIONS[0], needs)).toEqual({
    status: { over: true, incomplete: true, lowerIsBetter: true, score: 10 },
    events: Array(10).fill(reason),
  });
});

test("a push before the shot spoils a one-touch shot", () => {
  const reasons: string[] = [];
  const session = new Session(rules, { mode: "trick" }, 1, {
    onEvent: (event) => event.type === "trick failed" && reasons.push(event.reason),
  });
  session.state.attempt = { ...session.state.attempt!, trick: { ...TRICKS[0], oneTouch: true } };
  session.advanceTo(2100);
  session.send({ ...move({ x: 0, y: 455 }), speed: 200 });
  session.advanceTo(4100);
  session.send({ ...move({ x: 0, y: 50 }), speed: 2600 });
  session.advanceTo(5500);
  expect(reasons).toEqual(["touches"]);
});

test("a puck that is left alone is a miss, and blue takes no commands", () => {
  const { events } = play(1, [0, 400, 900, 0, 1, 500]);
  expect(events).toEqual(Array(10).fill("miss"));
  expect(new Session(rules, { mode: "trick" }, 1).send(move({ x: 0, y: -100 }), 1)).toBe(false);
});
