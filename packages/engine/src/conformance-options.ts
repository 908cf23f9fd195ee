// What a game gives the conformance suite, and the scripted play that the suite's checks share.

import { PlayClock } from "./play-clock.ts";
import { createRandom, type Random } from "./random.ts";
import type { Recording } from "./recording.ts";
import type { ReplayOutcome } from "./replay-outcome.ts";
import type { Bot, Rules } from "./rules.ts";
import { Session } from "./session.ts";

/** A frozen run, and how it ended. */
export interface GoldenRun {
  recording?: Recording;
  ending?: ReplayOutcome;
  /** One more for each of the trial's `ranked` modes, by its board. */
  boards?: Record<string, GoldenRun>;
}

/** How a run is played without a person. */
export interface PlayScript<State, Command> {
  setup: unknown;
  /** A scripted player in seat 0, asked about every `everyMs`. Some of its commands may be refused. */
  player(state: State, random: Random): Command | undefined;
  everyMs: number;
  bots?(): Bot<State, Command>[];
  /** A run stops after this much play, if the game hasn't ended. */
  limitMs: number;
}

/** A command that is against the rules only in some states, and what differs in the run that reaches one. */
export interface IllegalCase<State, Command> extends Partial<PlayScript<State, Command>> {
  /** Seat 0's well-formed command, or nothing where the case doesn't arise. It must arise at least once. */
  command(state: State): Command | undefined;
}

/** What the conformance suite needs to know about a game. */
export interface ConformanceOptions<State, Command> extends PlayScript<State, Command> {
  /** A well-formed command that the rules must refuse in this state. */
  illegal(state: State): { seat: number; command: Command };
  /** More commands that the rules must refuse, by what they try, such as "a piece on a filled cell". */
  illegalCases?: Record<string, IllegalCase<State, Command>>;
  /** Each ranked mode, as what differs from this script. It is played to its end for a golden recording. */
  ranked?: Partial<PlayScript<State, Command>>[];
  /**
   * The contents of `golden.json` beside the test. `vitest -u` adds the recordings that it lacks, and
   * replaces those of an earlier version of the rules. A new game's file holds `{}`.
   */
  golden: GoldenRun;
}

export const SEED = 2026;

/**
 * Plays as the shell does: commands arrive between frames, with timestamps of their own. `inspect` sees the
 * run before each of the player's turns.
 */
export function playLive<Setup, State, Command, Event>(
  rules: Rules<Setup, State, Command, Event>,
  script: PlayScript<State, Command>,
  framesASecond = 60,
  inspect?: (state: State, now: number) => void,
): { session: Session<Setup, State, Command, Event>; events: Event[] } {
  const events: Event[] = [];
  const onEvent = (event: Event): void => void events.push(event);
  const session = new Session(rules, script.setup, SEED, { onEvent, bots: script.bots?.() });
  const clock = new PlayClock();
  const random = createRandom(SEED);
  let dueMs = script.everyMs;
  for (let frame = 0; !session.status.over && session.now < script.limitMs; frame++) {
    const timeStamp = (frame * 1000) / framesASecond;
    for (; dueMs < timeStamp; dueMs += script.everyMs) {
      session.advanceTo(clock.at(dueMs));
      inspect?.(session.state, session.now);
      const command = session.status.over ? undefined : script.player(session.state, random);
      if (command !== undefined) session.send(command);
    }
    clock.tick(timeStamp);
    session.advanceTo(clock.playMs);
  }
  return { session, events };
}
