import * as v from "valibot";
import { ParseError } from "./errors.ts";

/** A Valibot schema that gives a `T`. */
export type Schema<T> = v.GenericSchema<unknown, T>;

/** Reports an event to the view. The rules must behave the same whether or not anyone listens. */
export type Emit<Event> = (event: Event) => void;

/** A command, with its player's seat and its time. */
export interface Input<Command> {
  /** Whole milliseconds of play, pauses left out. It never decreases. */
  at: number;
  seat: number;
  command: Command;
}

/** A run's current score and result. */
export interface Status {
  score: number;
  over: boolean;
  /** The id of the leaderboard, such as "survival-touch". Absent if the run is unranked. */
  board?: string;
  lowerIsBetter?: boolean;
  /** The seat that won, in a game that is won or lost. */
  winner?: number;
  /** The seat to move, in a game that is played in turns. Absent while pieces move, and at the end. */
  turn?: number;
  /** The run ended without a score, such as a test that was left half done. It has no `board`. */
  incomplete?: boolean;
}

/** A game as a pure simulation: a setup, a seed and timed commands decide all that happens. */
export interface Rules<Setup, State, Command, Event> {
  id: string;
  /** Raised whenever an old recording would now end differently. */
  version: number;
  /** Only `mode` is needed: the other fields have defaults. */
  setup: Schema<Setup>;
  command: Schema<Command>;
  start(setup: Setup, seed: number): State;
  /** Changes `state` in place. Returns false, having changed nothing, if the command is illegal. */
  apply(state: State, input: Input<Command>, emit: Emit<Event>): boolean;
  /** Absent in turn-based games. A step lasts at least a millisecond. */
  clock?: { stepMs: number; step(state: State, emit: Emit<Event>): void };
  /** An independent copy, for prediction, scrubbing and rewind. */
  clone(state: State): State;
  status(state: State): Status;
  /** A command without the times in it, if it has any. Runs that differ only in their times are copies. */
  timeless?(command: Command): unknown;
  /**
   * What the player achieved, from the final state. Runs of one seed with the same key are copies, so
   * commands that change nothing don't make a new run. Without it, all commands are compared.
   */
  copyKey?(state: State): unknown;
}

/** A player that reads the state after each step. Its commands are recorded, so it never runs in a replay. */
export interface Bot<State, Command> {
  seat: number;
  play(state: State): Command | undefined;
}

/** The mode of a setup, or of anything that looks like one. */
export function modeOf(setup: unknown): string | undefined {
  return v.is(v.object({ mode: v.string() }), setup) ? setup.mode : undefined;
}

/** Passes a value through a schema, or throws a `ParseError` that names `what` it is and the invalid field. */
export function parse<T>(schema: Schema<T>, value: unknown, what: string): T {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw new ParseError(what, v.getDotPath(issue), issue.message);
}
