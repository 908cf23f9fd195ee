import type { DiscTable } from "./discs.ts";
import { typicalDisc } from "./grid.ts";
import { grownInts } from "./grow.ts";

const STRIP_IN_RADII = 4;
/** Strips wrap round after this many, which costs only some order. */
const STRIPS = 1024;

/** Puts the discs' rows in reading order, so that neighbours in space are neighbours in memory. */
export class Sorter {
  #order: Int32Array = new Int32Array(0);
  #spare: Int32Array = new Int32Array(0);
  #starts: Int32Array = new Int32Array(0);

  sort(discs: DiscTable): void {
    const { count, columns } = discs;
    this.#order = grownInts(this.#order, count);
    this.#spare = grownInts(this.#spare, count);
    this.#starts = grownInts(this.#starts, STRIPS + 1);
    for (let i = 0; i < count; i++) this.#order[i] = i;
    this.#countingSort(discs, columns.x, this.#order, this.#spare);
    this.#countingSort(discs, columns.y, this.#spare, this.#order);
    discs.permute(this.#order);
  }

  #countingSort(discs: DiscTable, places: Float64Array, from: Int32Array, to: Int32Array): void {
    const { count } = discs;
    const perStrip = 1 / (STRIP_IN_RADII * discs.columns.radius[typicalDisc(discs)]);
    const starts = this.#starts.fill(0);
    for (let i = 0; i < count; i++) starts[1 + (Math.floor(places[i] * perStrip) & (STRIPS - 1))]++;
    for (let strip = 1; strip < STRIPS; strip++) starts[strip] += starts[strip - 1];
    for (let k = 0; k < count; k++)
      to[starts[Math.floor(places[from[k]] * perStrip) & (STRIPS - 1)]++] = from[k];
  }
}
