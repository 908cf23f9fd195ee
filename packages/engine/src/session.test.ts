import * as v from "valibot";
import { describe, expect, test, vi } from "vitest";
import { PlayClock, replay, Session } from "./index.ts";
import { createTaker, type Nim, nim } from "./nim.fixture.ts";
import { type Tally, tally } from "./tally.fixture.ts";

const setup = { mode: "plain" };

describe("a session", () => {
  test("runs the steps that are due before it applies a command", () => {
    const session = new Session(tally, setup, 1);
    session.advanceTo(51.9);
    session.send({ add: 1 }, 1);
    expect(session.state.steps).toBe(3);
    expect(session.recording().inputs).toEqual([{ at: 51, seat: 1, command: { add: 1 } }]);
  });

  test("goes back to a checkpoint, twice, and plays on as if nothing had happened since", () => {
    const [session, straight] = [0, 1].map(() => new Session(tally, setup, 1));
    const { state } = session;
    for (const each of [session, straight]) {
      each.advanceTo(105);
      each.send({ add: 1 });
    }
    const checkpoint = session.checkpoint();
    for (const add of [2, 3]) {
      session.advanceTo(900);
      session.send({ add });
      Object.assign(state, { addedLater: true });
      session.restore(checkpoint);
    }
    for (const each of [session, straight]) each.advanceTo(500);
    expect(state).toEqual(straight.state);
    expect(session.recording()).toEqual(straight.recording());
  });

  test("reports each step, and can leave commands unrecorded", () => {
    const stepTimes: number[] = [];
    const session: Session<unknown, Tally, { add: number }, number> = new Session(tally, setup, 1, {
      onStep: () => stepTimes.push(session.now),
      record: false,
    });
    session.advanceTo(40);
    expect(session.send({ add: 1 })).toBe(true);
    expect([stepTimes, session.inputs]).toEqual([[17, 34], []]);
  });

  test("checks a command against the schema, unless its caller has", () => {
    const strict = { ...tally, command: v.object({ add: v.pipe(v.number(), v.minValue(2)) }) };
    expect(() => new Session(strict, setup, 1).send({ add: 1 })).toThrow("command");
    expect(new Session(strict, setup, 1, { validate: false }).send({ add: 1 })).toBe(true);
  });

  test("never goes back in time", () => {
    const session = new Session(tally, setup, 1);
    session.advanceTo(100);
    session.advanceTo(40);
    expect(session.now).toBe(100);
  });

  test("records no refused command, and takes none after the end", () => {
    const session = new Session(tally, setup, 1);
    expect(session.send({ add: 0 })).toBe(false);
    session.advanceTo(60_000);
    expect(session.send({ add: 1 })).toBe(false);
    expect(session.recording().inputs).toEqual([]);
    expect(session.now).toBe(Math.ceil(120 * (1000 / 60)));
  });

  test("names the field of a bad setup or command", () => {
    expect(() => new Session(tally, { mode: "fancy" }, 1)).toThrow(/setup at mode/);
    expect(() => new Session(tally, setup, 0.5)).toThrow(/seed/);
    expect(() => new Session(tally, setup, 1).send({ add: Number.NaN })).toThrow(/command at add/);
  });

  test("records its bots, so that a replay needs none", () => {
    const session = new Session(tally, setup, 1, { bots: [{ seat: 1, play: () => ({ add: 2 }) }] });
    session.advanceTo(500);
    expect(session.recording().inputs).toHaveLength(session.state.steps);
    expect(replay(tally, session.recording()).state).toEqual(session.state);
  });
});

describe("in a game with no clock", () => {
  const withoutTurn = { ...nim, status: (state: Nim) => ({ ...nim.status(state), turn: undefined }) };
  const movesOf = ({ inputs }: { inputs: readonly { at: number; seat: number }[] }) =>
    inputs.map(({ at, seat }) => `${seat} at ${at}`);

  test.each([
    ["name", nim],
    ["don't name", withoutTurn],
  ])("a bot replies after a pause, and is recorded, if the rules %s the turn", (_, rules) => {
    const session = new Session(rules, setup, 1, { bots: [createTaker(1)] });
    session.advanceTo(5000);
    session.send(1);
    session.advanceTo(5599);
    expect(movesOf(session)).toEqual(["0 at 5000"]);
    session.advanceTo(9000);
    expect(movesOf(session)).toEqual(["0 at 5000", "1 at 5600"]);
    expect(replay(rules, session.recording()).state).toEqual(session.state);
  });

  test("a bot is not asked out of its turn", () => {
    const play = vi.fn(() => 1);
    new Session(nim, setup, 1, { bots: [{ seat: 1, play }] }).advanceTo(5000);
    expect(play).not.toHaveBeenCalled();
  });

  test("bots play each other to the end, one move at a time, even if the rules let either move", () => {
    const apply: typeof nim.apply = (state, input, emit) =>
      nim.apply(state, { ...input, seat: state.turn }, emit);
    const session = new Session({ ...withoutTurn, apply }, setup, 1, { bots: [0, 1].map(createTaker) });
    session.advanceTo(60_000);
    expect(movesOf(session)).toEqual(["0 at 600", "1 at 1200", "0 at 1800", "1 at 2400", "0 at 3000"]);
    expect([session.status.over, session.now]).toEqual([true, 3000]);
  });

  test("a bot that passes or is refused is asked again later, but not without end", () => {
    const play = vi.fn<() => number | undefined>().mockReturnValueOnce(undefined).mockReturnValueOnce(9);
    const session = new Session(nim, setup, 1, { bots: [{ seat: 0, play: play.mockReturnValue(1) }] });
    session.advanceTo(1e12);
    expect(play).toHaveBeenCalledOnce();
    for (const ms of [600, 1200]) session.advanceTo(1e12 + ms);
    expect(session.inputs).toHaveLength(1);
  });

  test("a bot whose turn it is moves in a continued run, and after going back to a checkpoint", () => {
    const saved = new Session(nim, setup, 1);
    saved.advanceTo(100);
    saved.send(1);
    saved.advanceTo(2000);
    const session = replay(nim, saved.recording());
    session.setBots([createTaker(1)]);
    const checkpoint = session.checkpoint();
    for (let round = 0; round < 2; round++) {
      session.advanceTo(4000);
      expect(movesOf(session)).toEqual(["0 at 100", "1 at 2600"]);
      session.restore(checkpoint);
    }
  });
});

describe("frames", () => {
  function playAt(rate: number) {
    const session = new Session(tally, setup, 1, { bots: [{ seat: 0, play: () => ({ add: 1 }) }] });
    const clock = new PlayClock();
    const drawn = [];
    for (let frame = 0; !session.status.over; frame++) {
      clock.tick(5000 + (frame * 1000) / rate);
      session.advanceTo(clock.playMs);
      drawn.push(session.state.steps + session.blendAt(clock.playMs));
    }
    return { recording: session.recording(), drawn };
  }

  test.each([30, 75, 144, 240])("at %d a second give the same game as at 60", (rate) => {
    expect(playAt(rate).recording).toEqual(playAt(60).recording);
  });

  test("at 144 a second advance the drawn game evenly", () => {
    const { drawn } = playAt(144);
    // Steps fall due on whole milliseconds, which is the only source of jitter.
    for (let i = 1; i < 200; i++) expect(Math.abs(drawn[i] - drawn[i - 1] - 60 / 144)).toBeLessThan(0.06);
  });

  test("add no time after no gap, and only 100 ms after a gap of ten minutes", () => {
    const clock = new PlayClock();
    expect([1000, 1000, 990, 1016, 601_016].map((stamp) => clock.tick(stamp))).toEqual([0, 0, 0, 16, 100]);
  });

  test("leave out a pause, and give an event between two of them its own time", () => {
    const clock = new PlayClock();
    clock.tick(0);
    clock.tick(20);
    expect(clock.at(27)).toBe(27);
    clock.pause();
    clock.tick(90);
    expect(clock.playMs).toBe(20);
  });
});
