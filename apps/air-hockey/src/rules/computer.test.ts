import { type Bot, Session } from "@carom/engine";
import { expect, test } from "vitest";
import { type Command, computer, type Match, move, rules } from "./index.ts";

const SEEDS = [1, 2, 3];

function play(seed: number, rival: Bot<Match, Command>) {
  const session = new Session(rules, { mode: "computer" }, seed, { bots: [rival, computer(1, seed)] });
  session.advanceTo(15 * 60_000);
  return session.status;
}

test.each(SEEDS)("it beats a player who just chases the puck (seed %d)", (seed) => {
  const chaser: Bot<Match, Command> = {
    seat: 0,
    play: ({ world, puck }) => ({
      ...move(puck === null ? { x: 0, y: 800 } : world.disc(puck)),
      speed: 1500,
    }),
  };
  expect(play(seed, chaser)).toMatchObject({ over: true, winner: 1, board: "computer-7" });
});

test.each(SEEDS)("a match against itself comes to an end (seed %d)", (seed) => {
  expect(play(seed, computer(0, seed + 100)).over).toBe(true);
});

test("wherever the puck lies still in its half, it gets it out", () => {
  const stuck = [];
  const places = [-487, -300, 0, 200, 487].flatMap((x) => [-20, -400, -790].map((y) => ({ x, y })));
  for (const place of [
    ...places,
    { x: 445, y: -900 },
    { x: -445, y: -900 },
    { x: 280, y: -942 },
    { x: 130, y: -880 },
  ]) {
    const session = new Session(rules, { mode: "computer" }, 1, { bots: [computer(1, 1)] });
    const match = session.state;
    session.advanceTo(3000);
    match.world.setDisc(match.puck!, place);
    const inItsHalf = () => match.puck !== null && match.world.disc(match.puck).y < 0;
    while (inItsHalf() && session.now < 10_000) session.advanceTo(session.now + 20);
    if (inItsHalf() || match.goals[0] > 0) stuck.push(place);
  }
  expect(stuck).toEqual([]);
});
