import { Session } from "@carom/engine";
import { expect, test } from "vitest";
import { BASELINE_BOTS, computerAtLevel, playBotMatch } from "./bot-match.fixture.ts";
import { createComputer, rules, SKILLS } from "./index.ts";

test.each([
  [2, 1],
  [3, 2],
  [4, 3],
] as const)("level %d beats level %d, from either seat", (higher, lower) => {
  for (const seed of [0, 1])
    expect(playBotMatch(computerAtLevel(higher), computerAtLevel(lower), seed)).toMatchObject({
      over: true,
      won: true,
    });
});

test.each(Object.entries(BASELINE_BOTS))("the top level beats %s", (_, baseline) => {
  expect(playBotMatch(computerAtLevel(4), baseline, 1)).toMatchObject({ over: true, won: true });
});

test("Slugger shoots straight, and Banker off the rails", () => {
  const [slugger, banker] = ([2, 3] as const).map((level) => {
    let [bankGoals, lastHitWasRail] = [0, false];
    const session = new Session(rules, { mode: "computer" }, 1, {
      bots: [createComputer(1, 1, SKILLS[level])],
      onEvent(event) {
        if (event.type === "hit") lastHitWasRail = event.seat === undefined;
        if (event.type === "goal" && lastHitWasRail) bankGoals++;
      },
    });
    session.send({ type: "move", x: 472, y: 927 });
    session.advanceTo(200_000);
    return bankGoals / session.state.goals[1];
  });
  expect(slugger).toBeLessThan(0.35);
  expect(banker).toBeGreaterThan(0.5);
});

test("the computer clears a resting puck from anywhere in its half", () => {
  const stuck = [];
  const positions = [-487, -300, 0, 200, 487].flatMap((x) => [-20, -400, -790].map((y) => ({ x, y })));
  for (const position of [
    ...positions,
    { x: 445, y: -900 },
    { x: -445, y: -900 },
    { x: 280, y: -942 },
    { x: 130, y: -880 },
  ]) {
    const session = new Session(rules, { mode: "computer" }, 1, { bots: [createComputer(1, 1, SKILLS[4])] });
    const match = session.state;
    session.advanceTo(3000);
    match.world.setDisc(match.puck!, position);
    const inItsHalf = () => match.puck !== null && match.world.disc(match.puck).y < 0;
    while (inItsHalf() && session.now < 9000) session.advanceTo(session.now + 20);
    if (inItsHalf() || match.goals[0] > 0) stuck.push(position);
  }
  expect(stuck).toEqual([]);
});
