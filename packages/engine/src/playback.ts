import { clamp } from "./maths.ts";
import { type Recording, replay } from "./recording.ts";
import { type Emit, type Input, parse, type Rules, type Status } from "./rules.ts";

/** A copy of the state is kept this often, so that any seek is short. */
const KEYFRAME_INTERVAL_MS = 10_000;
/** A long run's keyframes are further apart. Its state may grow with time, so their memory would grow quadratically. */
const MAX_KEYFRAMES = 60;
/** In a turn-based game, the pause before each move is clamped to this range. */
const TURN_DELAY_RANGE_MS = [300, 1000] as const;

interface Cursor<State> {
  state: State;
  now: number;
  steps: number;
  /** The index of the next input to apply. */
  nextInput: number;
}

/** Plays a recording at any speed, with seeking. The constructor throws, as `replay` does, if it is invalid. */
export class Playback<Setup, State, Command, Event> {
  readonly setup: Setup;
  readonly lengthMs: number;
  /** The status at the end of the recording. */
  readonly finalStatus: Status;
  readonly #rules: Rules<Setup, State, Command, Event>;
  readonly #inputs: (Input<Command> & { dueMs: number })[];
  readonly #keyframes: Cursor<State>[];
  #cursor: Cursor<State>;

  constructor(rules: Rules<Setup, State, Command, Event>, recording: Recording) {
    this.#rules = rules;
    ({ setup: this.setup, status: this.finalStatus } = replay(rules, recording));
    let [lastAt, dueMs] = [0, 0];
    this.#inputs = recording.inputs.map(({ at, seat, command }) => {
      dueMs = rules.clock ? at : dueMs + clamp(at - lastAt, ...TURN_DELAY_RANGE_MS);
      lastAt = at;
      return { at, seat, command: parse(rules.command, command, "command"), dueMs };
    });
    this.lengthMs = rules.clock ? recording.endedAt : dueMs;
    this.#cursor = { state: rules.start(this.setup, recording.seed), now: 0, steps: 0, nextInput: 0 };
    this.#keyframes = [this.#copy(this.#cursor)];
  }

  /** It changes in place as the playback advances, and is replaced by a seek. */
  get state(): State {
    return this.#cursor.state;
  }

  get now(): number {
    return this.#cursor.now;
  }

  /** How far the present lies between the last step and the next, from 0 to 1. */
  get blend(): number {
    const { clock } = this.#rules;
    return clock ? clamp(this.now / clock.stepMs - this.#cursor.steps, 0, 1) : 1;
  }

  /** With a clock, how long it is until the seat to move sends its command. It is 0 while pieces move. */
  get waitMs(): number {
    if (!this.#rules.clock || this.#rules.status(this.state).turn === undefined) return 0;
    return (this.#inputs[this.#cursor.nextInput]?.dueMs ?? this.lengthMs) - this.now;
  }

  /** The command that is played next, if any is left. */
  get nextCommand(): Command | undefined {
    return this.#inputs[this.#cursor.nextInput]?.command;
  }

  /** When one of the recording's inputs is played. Without a clock, that is not its recorded time. */
  timeOfInput(index: number): number {
    return this.#inputs[index].dueMs;
  }

  /** Plays forward to `ms`. An earlier time changes nothing. */
  advanceTo(ms: number, emit: Emit<Event>): void {
    const until = Math.min(ms, this.lengthMs);
    while (this.#inputs[this.#cursor.nextInput]?.dueMs <= until) {
      const input = this.#inputs[this.#cursor.nextInput];
      this.#stepTo(input.dueMs, emit);
      this.#rules.apply(this.state, input, emit);
      this.#cursor.nextInput++;
    }
    this.#stepTo(until, emit);
  }

  /** Jumps to `ms` without emitting events. */
  seek(ms: number): void {
    this.#cursor = this.#copy(this.#keyframes.filter(({ now }) => now <= ms).pop() ?? this.#keyframes[0]);
    this.advanceTo(ms, () => {});
  }

  #stepTo(ms: number, emit: Emit<Event>): void {
    const [cursor, rules] = [this.#cursor, this.#rules];
    const { clock } = rules;
    const isDue = (): boolean => (cursor.steps + 1) * (clock?.stepMs ?? Infinity) <= Math.floor(ms);
    for (; isDue() && !rules.status(cursor.state).over; cursor.steps++) clock?.step(cursor.state, emit);
    cursor.now = Math.max(cursor.now, ms);
    const intervalMs = Math.max(KEYFRAME_INTERVAL_MS, this.lengthMs / MAX_KEYFRAMES);
    if (cursor.now >= this.#keyframes[this.#keyframes.length - 1].now + intervalMs)
      this.#keyframes.push(this.#copy(cursor));
  }

  #copy(cursor: Cursor<State>): Cursor<State> {
    return { ...cursor, state: this.#rules.clone(cursor.state) };
  }
}
