import { createRandom, distance, randomBetween } from "@carom/engine";
import { expect, test } from "vitest";
import { createComputer, type MatchEvent, move, SKILLS } from "../rules/index.ts";
import { SEATS } from "../rules/table.ts";
import { type Hindsight, Predictor } from "./predictor.ts";
import { Referee } from "./referee.ts";

const FRAME_MS = 15;

/** Two computers play over lines of 50 ± 10 ms each way, in simulated time. */
function play(seconds: number, hindsight?: Hindsight) {
  const random = createRandom(1);
  const referee = new Referee();
  let inFlight: { atMs: number; deliver: () => void }[] = [];
  const lineEnds = [0, 0, 0, 0];
  const send = (line: number, nowMs: number, deliver: () => void) => {
    lineEnds[line] = Math.max(lineEnds[line], nowMs + randomBetween(random, 40, 60));
    inFlight.push({ atMs: lineEnds[line], deliver });
  };
  const players = SEATS.map((seat) => ({
    seat,
    predictor: new Predictor(seat, referee.sync(), hindsight),
    bot: createComputer(seat, 1, SKILLS[2]),
    heard: [] as MatchEvent[],
  }));
  const [corrections, strides]: number[][] = [[], []];
  let [hits, clockMs] = [0, 0];

  for (let nowMs = 0; nowMs < 1000 * seconds; nowMs += 5) {
    clockMs = nowMs;
    const due = inFlight.filter(({ atMs }) => atMs <= nowMs);
    inFlight = inFlight.filter(({ atMs }) => atMs > nowMs);
    for (const { deliver } of due) deliver();
    const touch = referee.match.touch;
    const report = referee.advanceTo(nowMs / 5);
    if (referee.match.touch !== touch && referee.match.playedMs - (touch?.playedMs ?? -99) >= 60) hits++;
    for (const { seat, predictor, bot, heard } of players) {
      if (report) send(seat, nowMs, () => expect(predictor.hear(report, clockMs)).toBe(true));
      const command = bot.play(predictor.foreseen);
      if (command) predictor.steer(command);
      if (nowMs % FRAME_MS !== 0) continue;
      const before = predictor.places.puck;
      const { move: made, events } = predictor.advance(nowMs, FRAME_MS, 100);
      if (made) send(2 + seat, nowMs, () => referee.take(seat, made));
      heard.push(...events);
      if (before && predictor.places.puck) strides.push(distance(before, predictor.places.puck));
      if (predictor.correction > 1) corrections.push(predictor.correction);
    }
  }
  return { referee, players, hits, strides, corrected: corrections.reduce((sum, each) => sum + each, 0) };
}

const { referee, players, hits, strides, corrected } = play(90);

test("both players keep the server's score, and hear each goal and each hit once", () => {
  const goals = referee.match.goals[0] + referee.match.goals[1];
  expect(goals).toBeGreaterThan(0);
  for (const { predictor, heard } of players) {
    expect(predictor.confirmed.goals).toEqual(referee.match.goals);
    expect(heard.filter(({ type }) => type === "goal")).toHaveLength(goals);
    const heardHits = heard.filter(({ type, seat }) => type === "hit" && seat !== undefined).length;
    expect(Math.abs(heardHits / hits - 1)).toBeLessThan(0.1);
  }
});

test("showing the puck in the rival's time spares most corrections, and the rest are no jumps", () => {
  expect(corrected).toBeLessThan(play(90, () => 0).corrected / 5);
  const fastest = Math.max(...referee.match.fastestShots);
  expect(Math.max(...strides)).toBeLessThan((2 * fastest * FRAME_MS) / 1000);
});

test("one's own mallet answers in the next frame, with no word from the server", () => {
  const predictor = new Predictor(1, new Referee().sync());
  predictor.hear(new Referee().advanceTo(6)!, 30);
  predictor.advance(30, 16, 100);
  predictor.steer(move({ x: 100, y: -800 }));
  predictor.advance(46, 16, 100);
  expect(predictor.places.mallets[1].x).toBeGreaterThan(90);
});

test("a client that has gone astray knows it", () => {
  const server = new Referee();
  server.advanceTo(700);
  const predictor = new Predictor(0, server.sync());
  server.match.world.setDisc(server.match.puck!, { x: 1 });
  expect(predictor.hear(server.advanceTo(710)!, 0)).toBe(false);
});
