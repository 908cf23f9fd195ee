import { Session } from "@carom/engine";
import { expect, test } from "vitest";
import { rules } from "../rules/index.ts";
import { SENSITIVITY_FACTORS, sensitivityFactorOf } from "../rules/sensitivity-trials.ts";
import type { DrillState } from "../rules/state.ts";
import { headlineOf } from "../ui/text/results.ts";
import { findSensitivity } from "./sensitivity-finding.ts";
import { simulate } from "./simulated-player.fixture.ts";

const SETUP = { mode: "sensitivity", device: "mouse", cmPerTurn: 39 } as const;

/** `handicapOf` multiplies the player's error, and its square root their reaction time. */
function play(handicapOf: (drill: DrillState) => number, seed: number) {
  const model = (drill: DrillState) => ({
    reactionMs: 180 * Math.sqrt(handicapOf(drill)),
    error: 0.1 * handicapOf(drill),
  });
  return simulate(SETUP, model, seed).state;
}

const suitedTo = (factor: number) => (drill: DrillState) =>
  1 + Math.log(sensitivityFactorOf(drill) / factor) ** 2;

test.each([0, 1, 3, 4])(
  "a player who does best at level %i gets a range that holds it, and not the far end",
  (level) => {
    for (const seed of [1, 2]) {
      const finding = findSensitivity(play(suitedTo(SENSITIVITY_FACTORS[level]), seed));
      if (finding.code !== "best") expect.unreachable(finding.code);
      expect([finding.from <= level, level <= finding.to, finding.to - finding.from <= 2]).toEqual([
        true,
        true,
        true,
      ]);
    }
  },
);

test("a player to whom it makes no difference is told so, even while they warm up", () => {
  const warmingUp = ({ trials }: DrillState) => 1.5 - trials / 560;
  const codes = Array.from({ length: 10 }, (_, seed) => findSensitivity(play(warmingUp, seed)).code);
  // The test is at 5%, so chance may give a range now and then.
  expect(codes.filter((code) => code === "noDifference").length).toBeGreaterThanOrEqual(9);
});

test("the headline gives the range in cm/360, where a higher sensitivity is a shorter distance", () => {
  expect(headlineOf(play(suitedTo(1.69), 1), SETUP)).toMatch(/^23(–30)? cm\/360$/);
  expect(
    headlineOf(
      play(() => 1, 1),
      SETUP,
    ),
  ).toBe("No clear difference");
});

test("trials that were left undone, or all missed, conclude nothing", () => {
  const idle = new Session(rules, SETUP, 1);
  idle.advanceTo(500_000);
  expect(findSensitivity(idle.state)).toEqual({ code: "unfinished" });

  const wild = new Session(rules, SETUP, 1);
  while (!wild.status.over) {
    wild.advanceTo(wild.now + 200);
    const [{ x, y }] = wild.state.targets;
    wild.send({ type: "shoot", x, y: y + 900 });
  }
  expect(findSensitivity(wild.state)).toEqual({ code: "tooFewHits" });
});
