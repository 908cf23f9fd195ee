import { parse, Session } from "@carom/engine";
import { expect, test, vi } from "vitest";
import { adviceOn } from "../../analysis/index.ts";
import { rules } from "../../rules/index.ts";
import { play, playReactions } from "../../rules/player.fixture.ts";
import { createSetupSchema } from "../../rules/setup.ts";
import { describeAdvice } from "./advice.ts";
import { explainScore } from "./analysis.ts";
import { describeDrill, describeLimits, describeRange } from "./drills.ts";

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

const switchToKorean = () => vi.stubGlobal("document", { documentElement: { lang: "ko" } });

test("text follows the page's language, but adviceOn is always English", () => {
  switchToKorean();
  expect(describeCustom({ count: 1, lifetime: 2 })).toBe(
    "30초 동안 크기 1, 속도 2의 타깃이 1개씩 나타나고, 2초 뒤에 사라집니다.",
  );
  expect(describeLimits(56, 180)).toBe("총 56회 · 180초 남음");
  expect(describeAdvice({ code: "lateReactions" })).toBe("타깃을 자주 놓칩니다. 보이는 즉시 쏘세요.");
  expect(adviceOn(playReactions([]).state)).toBe("The target often got away, so fire as soon as you see it.");
});

test.each([
  [{ size: 3 }, "It must be a number from 0.2 to 2"],
  [{ speed: "fast" }, "It must be a number from 0 to 10"],
  [{ count: 2.5 }, "It must be a whole number from 1 to 9"],
])("a custom drill with %o is refused with the range that is allowed", (values, sentence) => {
  expect(() => parse(createSetupSchema({ describeRange }), { mode: "custom", ...values }, "setup")).toThrow(
    sentence,
  );
});
