import { growFloats, growInts } from "../grow-array.ts";

/** Predicted collisions, earliest first: a binary min-heap over packed arrays. */
export class EventQueue {
  size = 0;
  /** The input of `push` and the output of `pop`. See "Fields that start at 0.5" in docs/physics.md. */
  time = 0.5;
  disc = 0;
  other = 0;
  version = 0;

  #times: Float64Array = new Float64Array(16);
  /** Parallel to `#times`: the offset of each event's disc, other body and version in `#events`. */
  #offsets: Int32Array = new Int32Array(16);
  #events: Int32Array = new Int32Array(48);
  #eventsLength = 0;

  clear(): void {
    this.size = 0;
    this.#eventsLength = 0;
  }

  push(): void {
    const offset = this.#eventsLength;
    this.#eventsLength = offset + 3;
    const events = (this.#events = growInts(this.#events, offset + 3));
    events[offset] = this.disc;
    events[offset + 1] = this.other;
    events[offset + 2] = this.version;

    let index = this.size++;
    const times = (this.#times = growFloats(this.#times, index + 1));
    const offsets = (this.#offsets = growInts(this.#offsets, index + 1));
    const { time } = this;
    for (let parent = (index - 1) >> 1; index > 0 && times[parent] > time; parent = (index - 1) >> 1) {
      times[index] = times[parent];
      offsets[index] = offsets[parent];
      index = parent;
    }
    times[index] = time;
    offsets[index] = offset;
  }

  pop(): void {
    const times = this.#times;
    const offsets = this.#offsets;
    this.time = times[0];
    this.disc = this.#events[offsets[0]];
    this.other = this.#events[offsets[0] + 1];
    this.version = this.#events[offsets[0] + 2];

    const size = --this.size;
    const time = times[size];
    let index = 0;
    for (let child = 1; child < size; child = 2 * index + 1) {
      child += Number(times[child + 1] < times[child]);
      if (times[child] >= time) break;
      times[index] = times[child];
      offsets[index] = offsets[child];
      index = child;
    }
    times[index] = time;
    offsets[index] = offsets[size];
  }
}
