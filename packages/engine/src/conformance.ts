import { describe, expect, test } from "vitest";
import { type Ending, endingOf } from "./ending.ts";
import { fingerprint } from "./fingerprint.ts";
import { PlayClock } from "./play-clock.ts";
import { Playback } from "./playback.ts";
import { createRandom, type Random } from "./random.ts";
import { packRecording, type Recording, replay, unpackRecording } from "./recording.ts";
import type { Bot, Rules } from "./rules.ts";
import { Session } from "./session.ts";

/** A frozen run, and how it ended. */
export interface Golden {
  recording?: Recording;
  ending?: Ending;
}

/** What the conformance suite needs to know about a game. */
export interface Trial<State, Command> {
  setup: unknown;
  /** A scripted player in seat 0, asked about every `everyMs`. Some of its commands may be refused. */
  player(state: State, random: Random): Command | undefined;
  everyMs: number;
  bots?(): Bot<State, Command>[];
  /** A run stops after this much play, if the game hasn't ended. */
  limitMs: number;
  /** A well-formed command that the rules must refuse in this state. */
  illegal(state: State): { seat: number; command: Command };
  /**
   * The contents of `golden.json` beside the test. After raising the rules' version, or for a new game
   * whose file holds `{}`, `vitest -u` writes it anew.
   */
  golden: Golden;
}

const SEED = 2026;
const FRAME_RATES = [30, 60, 144];

/** Declares the Vitest tests that every game's rules must pass. */
export function describeConformance<Setup, State, Command, Event>(
  rules: Rules<Setup, State, Command, Event>,
  trial: Trial<State, Command>,
): void {
  type Run = Session<Setup, State, Command, Event>;

  /** Plays as the shell does: commands arrive between frames, with timestamps of their own. */
  function playLive(rate: number, beforeCommand?: (session: Run) => void): { session: Run; events: Event[] } {
    const events: Event[] = [];
    const onEvent = (event: Event): void => void events.push(event);
    const session = new Session(rules, trial.setup, SEED, { onEvent, bots: trial.bots?.() });
    const clock = new PlayClock();
    const random = createRandom(SEED);
    let dueMs = trial.everyMs;
    for (let frame = 0; !session.status.over && session.now < trial.limitMs; frame++) {
      const timeStamp = (frame * 1000) / rate;
      for (; dueMs < timeStamp; dueMs += trial.everyMs) {
        session.advanceTo(clock.at(dueMs));
        beforeCommand?.(session);
        const command = session.status.over ? undefined : trial.player(session.state, random);
        if (command !== undefined) session.send(command);
      }
      clock.tick(timeStamp);
      session.advanceTo(clock.playMs);
    }
    return { session, events };
  }

  describe(`${rules.id} conforms`, () => {
    test.each(FRAME_RATES)("live play at %d frames a second equals its stored replay", (rate) => {
      const { session, events } = playLive(rate);
      expect(session.recording().inputs).not.toHaveLength(0);
      expect(events).not.toHaveLength(0);

      const replayed: Event[] = [];
      const stored = unpackRecording(packRecording(session.recording()));
      const again = replay(rules, stored, (event) => replayed.push(event));
      expect(JSON.stringify(again.state)).toBe(JSON.stringify(session.state));
      expect(JSON.stringify(replayed)).toBe(JSON.stringify(events));
      expect(again.now).toBe(session.now);
    });

    test("a playback ends as the run did, wherever it has been scrubbed to", () => {
      const { session } = playLive(60);
      const playback = new Playback(rules, session.recording());
      const middle = playback.lengthMs / 2 + 0.5;
      playback.advanceTo(middle, () => {});
      const halfWay = fingerprint(playback.state);
      for (const ms of [playback.lengthMs, 0, middle]) playback.seek(ms);
      expect(fingerprint(playback.state)).toBe(halfWay);
      playback.advanceTo(Infinity, () => {});
      expect(fingerprint(playback.state)).toBe(fingerprint(session.state));
    });

    test("a refused command changes nothing", () => {
      playLive(60, ({ state, now }) => {
        const before = JSON.stringify(state);
        const events: Event[] = [];
        expect(rules.apply(state, { at: now, ...trial.illegal(state) }, (e) => events.push(e))).toBe(false);
        expect([JSON.stringify(state), events]).toEqual([before, []]);
      });
    });

    test("a clone equals its original, and playing on with it leaves the original alone", () => {
      const random = createRandom(SEED);
      playLive(60, ({ state, now }) => {
        const before = JSON.stringify(state);
        const clone = rules.clone(state);
        expect(JSON.stringify(clone)).toBe(before);
        const command = rules.status(clone).over ? undefined : trial.player(clone, random);
        if (command !== undefined) rules.apply(clone, { at: now, seat: 0, command }, () => {});
        rules.clock?.step(clone, () => {});
        expect(JSON.stringify(state)).toBe(before);
      });
    });

    test("a clone plays on just as its original does", () => {
      const random = createRandom(SEED);
      const { state } = new Session(rules, trial.setup, SEED);
      for (let at = 0; at < trial.limitMs && !rules.status(state).over; at += trial.everyMs) {
        const command = trial.player(state, random);
        const [copy, original] = [rules.clone(state), state].map((each) => {
          if (command !== undefined) rules.apply(each, { at, seat: 0, command }, () => {});
          const { clock } = rules;
          for (let ms = 0; ms < trial.everyMs && !rules.status(each).over; ms += clock?.stepMs ?? Infinity) {
            clock?.step(each, () => {});
          }
          return JSON.stringify(each);
        });
        expect(copy).toBe(original);
      }
    });

    test("the golden recording still ends as it did", async () => {
      const { recording, ending } = trial.golden;
      if (recording?.version === rules.version) {
        expect(endingOf(rules, recording), "Old recordings end differently: raise `version`").toEqual(ending);
        return;
      }
      const fresh = playLive(60).session.recording();
      const golden: Golden = { ending: endingOf(rules, fresh), recording: fresh };
      await expect(`${JSON.stringify(golden)}\n`).toMatchFileSnapshot("golden.json");
    });
  });
}
