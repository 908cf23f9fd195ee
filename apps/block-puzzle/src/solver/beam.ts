/** The fields of a node: a board's three bands, and the node, slot and placement that led to it. */
export const [TOP, MIDDLE, BOTTOM, PARENT, SLOT, PLACEMENT] = [0, 1, 2, 3, 4, 5];
export const NODE_LENGTH = 6;

/** Above any risk. Risks are small integers, and so is this, since V8 compares those faster than `Infinity`. */
const NO_LIMIT = 1 << 29;

/** The safest boards of those that are offered, up to a width. It is a binary heap with the riskiest on top. */
export class Beam {
  readonly nodes: Int32Array;
  size = 0;
  /** A board is kept only if its risk is below this. */
  limit = NO_LIMIT;
  #width = 0;
  readonly #risks: Int32Array;
  /** Where each entry of the heap has its node. */
  readonly #offsets: Int32Array;

  constructor(maxWidth: number) {
    this.nodes = new Int32Array(NODE_LENGTH * maxWidth);
    this.#risks = new Int32Array(maxWidth);
    this.#offsets = new Int32Array(maxWidth);
  }

  reset(width: number): void {
    this.size = 0;
    this.limit = NO_LIMIT;
    this.#width = width;
  }

  /** Makes room for a board whose risk is below `limit`, and returns the offset in `nodes` to write it to. */
  add(risk: number): number {
    const isFull = this.size === this.#width;
    const offset = isFull ? this.#offsets[0] : NODE_LENGTH * this.size;
    const at = isFull ? this.#siftDown(risk) : this.#siftUp(risk);
    this.#risks[at] = risk;
    this.#offsets[at] = offset;
    if (this.size === this.#width) this.limit = this.#risks[0];
    return offset;
  }

  /** Adds a place at the heap's end, and returns where `risk` belongs. */
  #siftUp(risk: number): number {
    let at = this.size++;
    while (at > 0 && this.#risks[(at - 1) >> 1] < risk) at = this.#move((at - 1) >> 1, at);
    return at;
  }

  /** Drops the top of the heap, and returns where `risk` belongs. */
  #siftDown(risk: number): number {
    const risks = this.#risks;
    let at = 0;
    for (let child = 1; child < this.size; child = 2 * at + 1) {
      if (child + 1 < this.size && risks[child + 1] > risks[child]) child++;
      if (risks[child] <= risk) break;
      at = this.#move(child, at);
    }
    return at;
  }

  /** Returns the place that is now free. */
  #move(from: number, to: number): number {
    this.#risks[to] = this.#risks[from];
    this.#offsets[to] = this.#offsets[from];
    return from;
  }
}
