import { clamp } from "./maths.ts";
import { type Recording, replay } from "./recording.ts";
import { type Emit, type Input, parse, type Rules, type Status } from "./rules.ts";

/** A copy of the state is kept this often, so that any seek is short. */
const KEYFRAME_MS = 10_000;
/** A long run's copies lie further apart: its state may grow with its length, and their memory would with the square. */
const MAX_KEYFRAMES = 60;
/** In a turn-based game each move is shown after a think within these. */
const TURN_MS = [300, 1000] as const;

interface Position<State> {
  state: State;
  now: number;
  steps: number;
  /** The next input. */
  next: number;
}

/** Shows a recording at any pace, and from any moment. It throws, as `replay` does, if that is not sound. */
export class Playback<Setup, State, Command, Event> {
  readonly setup: Setup;
  readonly lengthMs: number;
  /** How the run stands at the recording's end. */
  readonly finalStatus: Status;
  readonly #rules: Rules<Setup, State, Command, Event>;
  readonly #inputs: (Input<Command> & { dueMs: number })[];
  readonly #keyframes: Position<State>[];
  #at: Position<State>;

  constructor(rules: Rules<Setup, State, Command, Event>, recording: Recording) {
    this.#rules = rules;
    ({ setup: this.setup, status: this.finalStatus } = replay(rules, recording));
    let [lastAt, dueMs] = [0, 0];
    this.#inputs = recording.inputs.map(({ at, seat, command }) => {
      dueMs = rules.clock ? at : dueMs + clamp(at - lastAt, ...TURN_MS);
      lastAt = at;
      return { at, seat, command: parse(rules.command, command, "command"), dueMs };
    });
    this.lengthMs = rules.clock ? recording.endedAt : dueMs;
    this.#at = { state: rules.start(this.setup, recording.seed), now: 0, steps: 0, next: 0 };
    this.#keyframes = [this.#copy(this.#at)];
  }

  /** It changes in place as the playback advances, and is replaced by a seek. */
  get state(): State {
    return this.#at.state;
  }

  get now(): number {
    return this.#at.now;
  }

  /** How far the present lies between the last step and the next, from 0 to 1. */
  get blend(): number {
    const { clock } = this.#rules;
    return clock ? clamp(this.now / clock.stepMs - this.#at.steps, 0, 1) : 1;
  }

  /** Plays on. An earlier time changes nothing. */
  advanceTo(ms: number, emit: Emit<Event>): void {
    const until = Math.min(ms, this.lengthMs);
    while (this.#inputs[this.#at.next]?.dueMs <= until) {
      const input = this.#inputs[this.#at.next];
      this.#stepTo(input.dueMs, emit);
      this.#rules.apply(this.state, input, emit);
      this.#at.next++;
    }
    this.#stepTo(until, emit);
  }

  /** Jumps to a moment, in silence. */
  seek(ms: number): void {
    this.#at = this.#copy(this.#keyframes.filter(({ now }) => now <= ms).pop() ?? this.#keyframes[0]);
    this.advanceTo(ms, () => {});
  }

  #stepTo(ms: number, emit: Emit<Event>): void {
    const [at, rules] = [this.#at, this.#rules];
    const { clock } = rules;
    const isDue = (): boolean => (at.steps + 1) * (clock?.stepMs ?? Infinity) <= Math.floor(ms);
    for (; isDue() && !rules.status(at.state).over; at.steps++) clock?.step(at.state, emit);
    at.now = Math.max(at.now, ms);
    const apartMs = Math.max(KEYFRAME_MS, this.lengthMs / MAX_KEYFRAMES);
    if (at.now >= this.#keyframes[this.#keyframes.length - 1].now + apartMs)
      this.#keyframes.push(this.#copy(at));
  }

  #copy(position: Position<State>): Position<State> {
    return { ...position, state: this.#rules.clone(position.state) };
  }
}
