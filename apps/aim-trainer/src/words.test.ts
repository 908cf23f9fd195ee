import { parse, Session } from "@carom/engine";
import { expect, test } from "vitest";
import { rules } from "./rules/index.ts";
import { play } from "./rules/player.fixture.ts";
import { aboutDrill, aboutEnding } from "./words.ts";

const about = (values: object) => aboutDrill(parse(rules.setup, { mode: "custom", ...values }, "setup"));

test.each([
  ["mouse", 2],
  ["touch", 2],
  ["touch", 0],
])("nine targets of size 2 by %s at speed %d are described as so many as are up", (device, speed) => {
  const values = { device, speed, size: 2, count: 9 };
  const [least, most] = /^About (\d) to (\d) targets/.exec(about(values))?.slice(1).map(Number) ?? [];
  const counts = Array.from({ length: 20 }, (_, k) => {
    const session = new Session(rules, { mode: "custom", ...values }, 100 + k);
    session.advanceTo(500);
    return session.state.targets.length;
  });
  expect(counts.filter((count) => count >= least && count <= most).length).toBeGreaterThanOrEqual(18);
  expect(most).toBeLessThan(9);
});

test("targets that all fit are described as they were asked for", () => {
  expect(about({ count: 9, lifetime: 2 })).toBe("9 targets of size 1 and speed 2 that last 2 s, for 30 s.");
  expect(about({ count: 1, lifetime: 0.05 })).toBe(
    "1 target of size 1 and speed 2 that lasts 0.2 s, for 30 s.",
  );
});

test.each([
  ["grid", "No shot was fired."],
  ["tracking", "The aim never moved."],
  ["fitts", "The 3 minutes ran out after 0 of 56 targets."],
  ["custom", undefined],
])("the results of %s that was left alone say why it lost its rank", (mode, words) => {
  const session = new Session(rules, { mode }, 1);
  session.advanceTo(200_000);
  expect(aboutEnding(session.state)).toBe(words);
});

test("a Fitts test explains a ring that scored nothing", () => {
  const [steady, wild] = [60, 300].map((scatter) => play({ mode: "fitts" }, { scatter }).state);
  expect([aboutEnding(steady), aboutEnding(wild)]).toEqual([
    undefined,
    "A ring with fewer than five hits scores 0.",
  ]);
});
