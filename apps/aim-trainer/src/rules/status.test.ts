import { createRandom, type Input, randomIntBelow, replay, Session } from "@carom/engine";
import { describe, expect, test } from "vitest";
import { RANKED_MODES } from "./boards.ts";
import { type Command, positionAt, rules } from "./index.ts";
import { play, playReactions } from "./player.fixture.ts";

type Run = ReturnType<typeof play>;

const setupOf = (mode: string, device = "mouse") => ({ mode, device, day: "2026-12-25" });
const copyKeyOf = ({ state }: Run) => JSON.stringify(rules.copyKey?.(state));

/** Plays a run's inputs again, edited, to its end. */
function copyOf(run: Run, edit: (inputs: Input<Command>[]) => Input<Command>[]): Run {
  const copy = new Session(rules, run.setup, run.seed);
  for (const { at, command } of edit([...run.inputs]).toSorted((a, b) => a.at - b.at)) {
    copy.advanceTo(at);
    copy.send(command);
  }
  copy.advanceTo(300_000);
  return copy;
}

describe("a finished run is unranked", () => {
  test.each(RANKED_MODES)("if %s was not played", (mode) => {
    const session = new Session(rules, setupOf(mode), 1);
    session.send(mode === "tracking" ? { type: "lift" } : { type: "aim", x: 5, y: 5 });
    expect(session.status.board).toBeDefined();
    session.advanceTo(300_000);
    expect(session.status).toMatchObject({ over: true, board: undefined });
  });

  test.each([
    ["nine misses", []],
    ["five misses", [200, 210, 220, 230]],
    ["five false starts", [200, 210, 220, 230, 50, 50, 50, 50, 50]],
    ["five clicks after the target has gone", [200, 210, 220, 230, 1040, 1040, 1040, 1040, 1040]],
  ])("and has no time if a reaction drill has %s", (_, times) => {
    expect(playReactions(times).status).toMatchObject({ over: true, incomplete: true, board: undefined });
  });

  test("and incomplete if a Fitts test is left half done", () => {
    const full = play({ mode: "fitts" });
    const half = copyOf(full, (inputs) => inputs.slice(0, inputs.length / 2));
    expect(half.status).toMatchObject({ over: true, incomplete: true, board: undefined });
    expect(full.status).toEqual({ score: full.state.score, over: true, board: "fitts" });
  });
});

test("five reactions in time give a ranked median", () => {
  expect(playReactions([200, 210, 50, 220, 230, 240]).status).toEqual({
    score: 240,
    over: true,
    board: "reaction",
    lowerIsBetter: true,
  });
});

describe.each(RANKED_MODES)("the copy key of a run of %s", (mode) => {
  const run = play(setupOf(mode));
  const aimAt = (at: number, x: number): Input<Command> => ({
    at,
    seat: 0,
    command: { type: "aim", x, y: 77 },
  });
  const insertBeforeAims = (added: (at: number) => Input<Command>) => (inputs: Input<Command>[]) =>
    inputs.flatMap((input) => (input.command.type === "aim" ? [added(input.at), input] : [input]));

  test.each([
    ["lifts", insertBeforeAims((at) => ({ at, seat: 0, command: { type: "lift" } }))],
    ["aims that are replaced at once", insertBeforeAims((at) => aimAt(at, at))],
    ["an aim that is held", (inputs: Input<Command>[]) => [...inputs, aimAt(5001, 9000)]],
    ["later times", (inputs: Input<Command>[]) => inputs.map((input) => ({ ...input, at: input.at + 3 }))],
    [
      "no frame times",
      (inputs: Input<Command>[]) =>
        inputs.map((input) => ({ ...input, command: { ...input.command, seen: undefined } })),
    ],
  ])("is unchanged in a copy with %s", (_, edit) => {
    const copy = copyOf(run, edit);
    expect(copy.inputs).not.toEqual(run.inputs);
    expect(copyKeyOf(copy)).toBe(copyKeyOf(run));
  });

  test("differs from another player's on the same seed, and is the same in a replay", () => {
    expect(copyKeyOf(play(setupOf(mode), { playerSeed: 2 }))).not.toBe(copyKeyOf(run));
    expect(copyKeyOf(replay(rules, run.recording()))).toBe(copyKeyOf(run));
  });
});

test("a free miss leaves the copy key unchanged, but runs with only misses get different keys", () => {
  const miss = (x: number): Input<Command> => ({ at: 1500, seat: 0, command: { type: "shoot", x, y: 9000 } });
  const survival = play({ mode: "survival" });
  expect(copyKeyOf(copyOf(survival, (inputs) => [miss(0), ...inputs]))).toBe(copyKeyOf(survival));
  const daily = new Session(rules, setupOf("daily"), 1);
  expect(copyKeyOf(copyOf(daily, () => [miss(0)]))).not.toBe(copyKeyOf(copyOf(daily, () => [miss(1)])));
});

test("fifty players who track one target closely all get different copy keys", () => {
  const copyKeys = Array.from({ length: 50 }, (_, playerSeed) => {
    const [session, random] = [new Session(rules, { mode: "tracking" }, 1), createRandom(playerSeed)];
    for (session.advanceTo(4); !session.status.over; session.advanceTo(session.now + 64)) {
      const { x, y } = positionAt(session.state.targets[0], session.now);
      const jitter = (value: number) => Math.round(value) + randomIntBelow(random, 300) - 150;
      session.send({ type: "aim", x: jitter(x), y: jitter(y) });
    }
    return copyKeyOf(session);
  });
  expect(new Set(copyKeys).size).toBe(50);
});
