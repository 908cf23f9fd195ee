import { Session } from "@carom/engine";
import { expect, test } from "vitest";
import { computer, OPPONENTS, rules } from "./index.ts";
import { DUMMIES, level, spar } from "./sparring.fixture.ts";

test.each([
  [2, 1],
  [3, 2],
  [4, 3],
] as const)("level %d beats level %d, from either seat", (upper, lower) => {
  for (const seed of [0, 1])
    expect(spar(level(upper), level(lower), seed)).toMatchObject({ over: true, won: true });
});

test.each(Object.entries(DUMMIES))("the top level beats %s", (_, dummy) => {
  expect(spar(level(4), dummy, 1)).toMatchObject({ over: true, won: true });
});

test("Slugger shoots straight, and Banker off the rails", () => {
  const [slugger, banker] = ([2, 3] as const).map((which) => {
    let [banks, railed] = [0, false];
    const session = new Session(rules, { mode: "computer" }, 1, {
      bots: [computer(1, 1, OPPONENTS[which])],
      onEvent(event) {
        if (event.type === "hit") railed = event.seat === undefined;
        if (event.type === "goal" && railed) banks++;
      },
    });
    session.send({ type: "move", x: 472, y: 927 });
    session.advanceTo(200_000);
    return banks / session.state.goals[1];
  });
  expect(slugger).toBeLessThan(0.35);
  expect(banker).toBeGreaterThan(0.5);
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
    const session = new Session(rules, { mode: "computer" }, 1, { bots: [computer(1, 1, OPPONENTS[4])] });
    const match = session.state;
    session.advanceTo(3000);
    match.world.setDisc(match.puck!, place);
    const inItsHalf = () => match.puck !== null && match.world.disc(match.puck).y < 0;
    while (inItsHalf() && session.now < 9000) session.advanceTo(session.now + 20);
    if (inItsHalf() || match.goals[0] > 0) stuck.push(place);
  }
  expect(stuck).toEqual([]);
});
