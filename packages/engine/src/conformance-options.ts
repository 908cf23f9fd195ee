// What a game gives the conformance suite.

import type { Random } from "./random.ts";
import type { Recording } from "./recording.ts";
import type { ReplayOutcome } from "./replay-outcome.ts";
import type { Bot } from "./rules.ts";

/** A stored recording with its expected outcome. The field names are those in `golden.json`. */
export interface GoldenRun {
  recording?: Recording;
  ending?: ReplayOutcome;
  /** One golden run for each `ranked` mode, by board id. */
  boards?: Record<string, GoldenRun>;
}

/** How the suite plays a run automatically. */
export interface PlayScript<State, Command> {
  setup: unknown;
  /**
   * The scripted player, called once every `everyMs`. The rules may refuse some of its commands. It plays seat 0, or the
   * seat that `status.turn` names if no bot has it.
   */
  player(state: State, random: Random): Command | undefined;
  everyMs: number;
  bots?(): Bot<State, Command>[];
  /** A run stops after this much play, if the game hasn't ended. */
  limitMs: number;
}

/** A command that is illegal only in some states. The other fields override the script, to reach such a state. */
export interface IllegalCase<State, Command> extends Partial<PlayScript<State, Command>> {
  /** A well-formed command for seat 0, or undefined if the case doesn't apply. It must apply at least once. */
  command(state: State): Command | undefined;
}

/** What the conformance suite needs to know about a game. */
export interface ConformanceOptions<State, Command> extends PlayScript<State, Command> {
  /** A well-formed command that the rules must refuse in this state. */
  illegal(state: State): { seat: number; command: Command };
  /** More commands that the rules must refuse, by what they try, such as "a piece on a filled cell". */
  illegalCases?: Record<string, IllegalCase<State, Command>>;
  /** Overrides of this script for each ranked mode. Each is played to its end for a golden recording. */
  ranked?: Partial<PlayScript<State, Command>>[];
  /**
   * The contents of `golden.json` beside the test. `vitest -u` adds the recordings that it lacks, and
   * replaces those of an earlier version of the rules. A new game's file holds `{}`.
   */
  golden: GoldenRun;
}
