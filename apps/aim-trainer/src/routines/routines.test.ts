import type { Run } from "@carom/scoring";
import { packLink } from "@carom/storage";
import { expect, test } from "vitest";
import { runOn } from "../progress/runs.fixture.ts";
import { SKILL_MODES } from "../rules/boards.ts";
import { namedDrillOf } from "../saved-drills.ts";
import { builtInRoutine, focusIdOf, listedRoutines } from "./built-in-routines.ts";
import { compareRoutine } from "./comparison.ts";
import { drillsOf, MAX_REPEATS, MAX_STEPS, minutesOf, needsMouse, ROUTINE_MODES } from "./routine.ts";
import { packRoutine, unpackRoutine } from "./routine-link.ts";

test("the listed routines take 5, 10 and 20 minutes, and only the first works by touch", () => {
  const routines = [...listedRoutines().values()];
  expect(routines.map(minutesOf)).toEqual([5, 10, 20]);
  expect(routines.map(needsMouse)).toEqual([false, true, true]);
});

test.each(SKILL_MODES)("the routine for %s is mostly that skill, and otherwise of its kind", (skill) => {
  const modes = drillsOf(builtInRoutine(focusIdOf(skill))!).map(({ mode }) => mode);
  expect(modes.filter((mode) => mode === skill)).toHaveLength(7);
  expect(new Set(modes.map((mode) => mode.split("-")[1])).size).toBe(1);
});

test("the longest routine, of custom drills alone, survives a link", () => {
  const steps = Array.from({ length: MAX_STEPS }, (_, k) => {
    const name = String.fromCodePoint(
      ...Array.from({ length: 30 }, (__, n) => 0xac00 + (((k + 1) * 7919 * (n + 1)) % 11_000)),
    );
    const drill = namedDrillOf({
      mode: "custom",
      name,
      size: 0.2 + k / 17,
      speed: k / 7,
      room: { spread: 20 + k / 0.3 },
    })!;
    return { drill, repeats: MAX_REPEATS };
  });
  const routine = { name: "<b>긴 루틴</b>", steps };
  expect(unpackRoutine(packRoutine(routine))).toEqual(routine);
});

const linkOf = (changes: object) =>
  packLink(
    JSON.stringify({
      format: "carom-routine",
      version: 1,
      name: "A",
      steps: [{ drill: { mode: "grid" }, repeats: 2 }],
      ...changes,
    }),
  )!;

test("a link of version 1 opens", () => {
  expect(unpackRoutine(linkOf({}))).toEqual({ name: "A", steps: [{ drill: { mode: "grid" }, repeats: 2 }] });
});

test.each([
  [linkOf({}).slice(0, -9), /damaged|cut/],
  [linkOf({ version: 2 }), /version 2/],
  [linkOf({ steps: [] }), /steps/],
  [linkOf({ steps: [{ drill: { mode: "daily" }, repeats: 1 }] }), /steps\.0\.drill/],
  [linkOf({ steps: [{ drill: { mode: "custom", name: "x", size: 99 }, repeats: 1 }] }), /steps\.0\.drill/],
  [linkOf({ steps: [{ drill: { mode: "grid" }, repeats: 1e9 }] }), /repeats/],
])("a bad link is refused with the cause (%#)", (data, cause) => {
  expect(() => unpackRoutine(data)).toThrow(cause);
});

const compare = (own: Run[], history: Run[]) =>
  compareRoutine(
    own.map(({ mode }) => ({ mode: ROUTINE_MODES.find((each) => each === mode)! })),
    own.map(({ id }) => id),
    history,
  );

test("a routine's median is compared with that of the ten runs before it, and never with later ones", () => {
  const earlier = [5000, ...Array.from({ length: 10 }, (_, k) => 95.5 + k)].map((score) =>
    runOn("grid", score, 1),
  );
  const own = [90, 120, 400].map((score) => runOn("grid", score, 2));
  const history = [...earlier, ...own, runOn("grid", 1, 3)];
  expect(compare(own, history)).toMatchObject([{ score: 120, recent: 100, change: 0.2, isNewBest: false }]);
});

test("a shorter reaction is a gain and a new best, a first run has nothing to compare, and an idle one no score", () => {
  const reaction = (score: number, day: number) => runOn("reaction", score, day, { lowerIsBetter: true });
  const idle = (mode: string) => runOn(undefined, 0, 2, { mode });
  const before = reaction(250, 1);
  const own = [idle("reaction"), reaction(200, 2), runOn("flick", 50, 2), idle("grid"), idle("grid")];
  const comparisons = compare(own, [before, ...own]);
  expect(
    comparisons.map(({ run, score, change, isNewBest }) => [run.mode, score, change, isNewBest]),
  ).toEqual([
    ["reaction", 200, 0.2, true],
    ["flick", 50, undefined, false],
    ["grid", undefined, undefined, false],
  ]);
});

test("a custom drill that was left idle keeps its row beside one that was played", () => {
  const drills = ["A", "B"].map((name) => namedDrillOf({ mode: "custom", name })!);
  const own = [runOn(undefined, 0, 1, { mode: "custom" }), runOn("personal-b", 9, 1, { mode: "custom" })];
  expect(
    compareRoutine(
      drills,
      own.map(({ id }) => id),
      own,
    ).map(({ score }) => score),
  ).toEqual([undefined, 9]);
});
