/** The fields of a node: a board's three bands, and the node, slot and placement that led to it. */
export const [TOP, MIDDLE, BOTTOM, PARENT, SLOT, PLACEMENT] = [0, 1, 2, 3, 4, 5];
export const NODE_LENGTH = 6;

/** Above any risk. It is a small integer, as they are, so that the engine never compares fractions. */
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
    const risks = this.#risks;
    const offsets = this.#offsets;
    const isFull = this.size === this.#width;
    const offset = isFull ? offsets[0] : NODE_LENGTH * this.size;
    let at = isFull ? 0 : this.size++;
    for (;;) {
      let next = isFull ? 2 * at + 1 : (at - 1) >> 1;
      if (isFull && next + 1 < this.size && risks[next + 1] > risks[next]) next++;
      if (next < 0 || next >= this.size || (isFull ? risks[next] <= risk : risks[next] >= risk)) break;
      risks[at] = risks[next];
      offsets[at] = offsets[next];
      at = next;
    }
    risks[at] = risk;
    offsets[at] = offset;
    if (this.size === this.#width) this.limit = risks[0];
    return offset;
  }
}
