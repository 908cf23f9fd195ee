import { distance } from "@carom/engine";
import { Predictor } from "@carom/netplay";
import { Simulation } from "@carom/netplay/simulation";
import { expect, test } from "vitest";
import { move, online, rules, SKILLS } from "../rules/index.ts";
import { winnerOf } from "../rules/match.ts";
import { GoalReplay } from "./goal-replay.ts";
import { PredictionDisplay } from "./prediction-display.ts";
import {
  BAD_LINE,
  FRAME_MS,
  GOOD_LINE,
  type MatchPlan,
  type PlayedMatch,
  playSimulatedMatch,
  type SeenFrame,
} from "./simulated-match.fixture.ts";

const GOOD: MatchPlan = { seed: 1, lines: [GOOD_LINE, GOOD_LINE], skill: SKILLS[2], limitMs: 25_000 };
const BAD: MatchPlan = { seed: 1, lines: [BAD_LINE, BAD_LINE], skill: SKILLS[3], limitMs: 120_000 };
const [good, bad] = [await playSimulatedMatch(GOOD), await playSimulatedMatch(BAD)];

const correctionsOf = ({ frames }: PlayedMatch): number[] =>
  frames.flat().map(({ correction }) => correction);
const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
const stridesOf = (frames: SeenFrame[]): number[] =>
  frames
    .slice(1)
    .map(({ puck }, index) => (puck && frames[index].puck ? distance(frames[index].puck, puck) : 0));

test("on a good line each player hears each of the mallets' hits once", () => {
  expect(good.hitCount).toBeGreaterThan(10);
  for (const frames of good.frames) {
    const heard = frames
      .flatMap(({ events }) => events)
      .filter(({ type, seat }) => type === "hit" && seat !== undefined);
    expect(Math.abs(heard.length / good.hitCount - 1)).toBeLessThan(0.15);
  }
});

test("showing the puck in the rival's time spares the corrections, and it never jumps", async () => {
  const alwaysPredicted = await playSimulatedMatch({ ...GOOD, hindsight: () => 0 });
  expect(sum(correctionsOf(good))).toBeLessThan(sum(correctionsOf(alwaysPredicted)) / 5);
  const fastest = Math.max(...good.puckSpeeds.map(({ speed }) => speed));
  expect(Math.max(...good.frames.flatMap(stridesOf))).toBeLessThan((2 * fastest * FRAME_MS) / 1000);
});

test("on a bad line each player hears each goal once, the winning one too", () => {
  expect(winnerOf(bad.match)).toBeDefined();
  for (const frames of bad.frames) {
    const goals = frames.flatMap(({ events }) => events).filter(({ type }) => type === "goal");
    expect([0, 1].map((scorer) => goals.filter(({ seat }) => seat === scorer).length)).toEqual(
      bad.match.goals,
    );
  }
});

test("on a bad line the puck is seldom corrected by over 10 cm, and is at most 400 ms old", () => {
  const frames = bad.frames.flat();
  const minutes = (frames.length * FRAME_MS) / 60_000;
  expect(correctionsOf(bad).filter((mm) => mm > 100).length / minutes).toBeLessThan(4.5);
  expect(Math.max(...frames.map(({ presentMs, shownMs }) => presentMs - shownMs))).toBeLessThan(401);
});

test("one's own mallet answers in the next frame, with no word from the server", async () => {
  const simulation = new Simulation({ rules, online });
  await simulation.join("red", { line: GOOD_LINE });
  const blue = await simulation.join("blue", { line: GOOD_LINE });
  await simulation.startMatch();
  await simulation.run(1000);
  const { match } = blue.client;
  if (!(match.replica instanceof Predictor)) throw new Error("A player must have a prediction");
  const display = new PredictionDisplay(match.replica, 1);

  blue.play(move({ x: 100, y: -800 }));
  match.advance(blue.localMs + 20, 20);
  display.advance(20);
  expect(display.positions.mallets[1].x).toBeGreaterThan(60);
});

test("the winning goal's replay ends with the shot, however late the server's call comes", () => {
  const replay = new GoalReplay();
  for (let y = 0; y < 1000; y += 10) replay.advance(10, { puck: { x: 0, y }, mallets: [] });
  for (let ms = 0; ms < 500; ms += 10) replay.advance(10, { puck: undefined, mallets: [] });
  replay.start({ x: 0, y: 1000 });
  const shown = Array.from({ length: 400 }, () => replay.advance(10, { puck: undefined, mallets: [] }));
  const ys = shown.filter((positions) => positions !== undefined).map(({ puck }) => puck?.y);
  expect(ys[0]).toBeCloseTo(190, -1);
  expect(ys.at(-1)).toBeCloseTo(995, -1.5);
});
