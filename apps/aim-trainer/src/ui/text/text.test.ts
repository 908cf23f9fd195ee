import { parse, Session } from "@carom/engine";
import { expect, test } from "vitest";
import { rules } from "../../rules/index.ts";
import { play } from "../../rules/player.fixture.ts";
import { describeDrill } from "./drills.ts";
import { explainScore } from "./results.ts";

const describeCustom = (values: object) =>
  describeDrill(parse(rules.setup, { mode: "custom", ...values }, "setup"));

test.each([
  ["mouse", 2],
  ["touch", 2],
  ["touch", 0],
])("nine targets of size 2 by %s at speed %d are described by how many fit", (device, speed) => {
  const values = { device, speed, size: 2, count: 9 };
  const [min, max] = /^About (\d) to (\d) targets/.exec(describeCustom(values))?.slice(1).map(Number) ?? [];
  const counts = Array.from({ length: 20 }, (_, k) => {
    const session = new Session(rules, { mode: "custom", ...values }, 100 + k);
    session.advanceTo(500);
    return session.state.targets.length;
  });
  expect(counts.filter((count) => count >= min && count <= max).length).toBeGreaterThanOrEqual(18);
  expect(max).toBeLessThan(9);
});

test("targets that all fit are described as they were asked for", () => {
  expect(describeCustom({ count: 9, lifetime: 2 })).toBe(
    "9 targets of size 1 and speed 2 that last 2 s, for 30 s.",
  );
  expect(describeCustom({ count: 1, lifetime: 0.05 })).toBe(
    "1 target of size 1 and speed 2 that lasts 0.2 s, for 30 s.",
  );
});

test.each([
  ["grid", "No shot was fired."],
  ["tracking", "The aim never moved."],
  ["fitts", "The 3 minutes ran out after 0 of 56 targets."],
  ["custom", undefined],
])("the results of %s with no input say why it is unranked", (mode, sentence) => {
  const session = new Session(rules, { mode }, 1);
  session.advanceTo(200_000);
  expect(explainScore(session.state)).toBe(sentence);
});

test("a Fitts test explains a ring that scored nothing", () => {
  const [steady, wild] = [60, 300].map((scatter) => play({ mode: "fitts" }, { scatter }).state);
  expect([explainScore(steady), explainScore(wild)]).toEqual([
    undefined,
    "A ring with fewer than five hits scores 0.",
  ]);
});
