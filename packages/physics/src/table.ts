import { grownFloats, grownInts } from "./grow.ts";

/** Names a disc or a wall for as long as it is in its world. A world never gives one out twice. */
export type Handle = number;

/** One array for each field, with a body's values at the same row in all of them. */
export type Columns<Field extends string> = Readonly<Record<Field | "handle", Float64Array>>;

/** Bodies of one kind, packed into rows `0` to `count - 1`. Rows move; handles don't. */
export class Table<Field extends string> {
  count = 0;
  /** Replaced when the table grows. */
  columns: Columns<Field>;
  /** Rises whenever rows come, go, move or change in a way that a solver keeps track of. */
  revision = 0;
  readonly #fields: readonly (Field | "handle")[];
  /** Row + 1 by handle, so that 0 means absent. */
  #rows: Int32Array = new Int32Array(8);
  #spare: Float64Array = new Float64Array(0);

  constructor(fields: readonly Field[]) {
    this.#fields = ["handle", ...fields];
    this.columns = this.#allocate(4);
  }

  /** How many numbers `write` takes up. */
  get packedLength(): number {
    return 1 + this.count * this.#fields.length;
  }

  /** The row of a handle, or -1. */
  rowOf(handle: Handle): number {
    return (this.#rows[handle] ?? 0) - 1;
  }

  add(handle: Handle, values: Record<Field, number>): void {
    if (this.count === this.columns.handle.length) {
      const old = this.columns;
      this.columns = this.#allocate(2 * this.count);
      for (const field of this.#fields) this.columns[field].set(old[field]);
    }
    const row = this.count++;
    this.columns.handle[row] = handle;
    this.set(row, values);
    this.#index(row);
    this.revision++;
  }

  set(row: number, values: Record<Field, number>): void {
    for (const field in values) this.columns[field][row] = values[field];
  }

  /** Fills the gap with the last row. */
  remove(row: number): void {
    const handle = this.columns.handle[row];
    const last = --this.count;
    for (const field of this.#fields) this.columns[field][row] = this.columns[field][last];
    this.#index(row);
    this.#rows[handle] = 0;
    this.revision++;
  }

  /** Rearranges the rows, so that row `k` is the one that was at `order[k]`. */
  permute(order: Int32Array): void {
    const { count } = this;
    const spare = (this.#spare = grownFloats(this.#spare, count));
    for (let f = 0; f < this.#fields.length; f++) {
      const column = this.columns[this.#fields[f]];
      for (let row = 0; row < count; row++) spare[row] = column[order[row]];
      for (let row = 0; row < count; row++) column[row] = spare[row];
    }
    for (let row = 0; row < count; row++) this.#index(row);
    this.revision++;
  }

  /** Packs the table into `data` from `start` on, and returns where it ends. */
  write(data: Float64Array, start: number): number {
    data[start] = this.count;
    this.#fields.forEach((field, k) => {
      data.set(this.columns[field].subarray(0, this.count), start + 1 + k * this.count);
    });
    return start + this.packedLength;
  }

  /** Where a table that was packed into `data` at `start` ends. */
  endIn(data: Float64Array, start: number): number {
    return start + 1 + data[start] * this.#fields.length;
  }

  /** The reverse of `write`. */
  read(data: Float64Array, start: number): number {
    this.count = data[start] | 0;
    if (this.count > this.columns.handle.length) this.columns = this.#allocate(this.count);
    this.#fields.forEach((field, k) => {
      const from = start + 1 + k * this.count;
      this.columns[field].set(data.subarray(from, from + this.count));
    });
    this.#rows.fill(0);
    for (let row = 0; row < this.count; row++) this.#index(row);
    this.revision++;
    return start + this.packedLength;
  }

  #index(row: number): void {
    const handle = this.columns.handle[row] | 0;
    this.#rows = grownInts(this.#rows, handle + 1);
    this.#rows[handle] = row + 1;
  }

  #allocate(capacity: number): Columns<Field> {
    const entries = this.#fields.map((field) => [field, new Float64Array(capacity)]);
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- there is an entry for every field
    return Object.fromEntries(entries) as Columns<Field>;
  }
}
