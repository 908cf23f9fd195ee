import { grownFloats, grownInts } from "../grow.ts";

/** Foreseen meetings, earliest first: a binary heap over packed arrays. */
export class Queue {
  size = 0;
  /** The meeting that `push` takes and `pop` gives. Passing a fraction as an argument would allocate. */
  time = 0.5;
  disc = 0;
  item = 0;
  stamp = 0;

  #times: Float64Array = new Float64Array(16);
  /** Beside each time, where its disc, item and stamp are in `#meetings`. */
  #places: Int32Array = new Int32Array(16);
  #meetings: Int32Array = new Int32Array(48);
  #used = 0;

  clear(): void {
    this.size = 0;
    this.#used = 0;
  }

  push(): void {
    const place = this.#used;
    this.#used = place + 3;
    const meetings = (this.#meetings = grownInts(this.#meetings, place + 3));
    meetings[place] = this.disc;
    meetings[place + 1] = this.item;
    meetings[place + 2] = this.stamp;

    let at = this.size++;
    const times = (this.#times = grownFloats(this.#times, at + 1));
    const places = (this.#places = grownInts(this.#places, at + 1));
    const { time } = this;
    for (let parent = (at - 1) >> 1; at > 0 && times[parent] > time; parent = (at - 1) >> 1) {
      times[at] = times[parent];
      places[at] = places[parent];
      at = parent;
    }
    times[at] = time;
    places[at] = place;
  }

  pop(): void {
    const times = this.#times;
    const places = this.#places;
    this.time = times[0];
    this.disc = this.#meetings[places[0]];
    this.item = this.#meetings[places[0] + 1];
    this.stamp = this.#meetings[places[0] + 2];

    const size = --this.size;
    const time = times[size];
    let at = 0;
    for (let child = 1; child < size; child = 2 * at + 1) {
      child += Number(times[child + 1] < times[child]);
      if (times[child] >= time) break;
      times[at] = times[child];
      places[at] = places[child];
      at = child;
    }
    times[at] = time;
    places[at] = places[size];
  }
}
