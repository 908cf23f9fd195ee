// The solver's network while it learns. Each entry is the sum of its own weight and of two that it shares with similar
// entries, so that a rare pattern starts from what is known about its like.
import type { Bands } from "../../../apps/block-puzzle/src/solver/bands.ts";
import { weightIndexes } from "../../../apps/block-puzzle/src/solver/symmetry.ts";
import {
  AWKWARD_SHAPES,
  MAX_PLACES,
  NETWORK_LENGTH,
  PATTERNS,
  SHAPE_TABLES,
  shapeEntryOf,
  TUPLES,
  WEIGHT_UNIT,
  WINDOW_COUNT,
} from "../../../apps/block-puzzle/src/solver/tuple-network.ts";
import { mean } from "../suite.ts";

/** The risk of an empty board at the start, and what each filled cell adds. */
const [START_RISK, START_RISK_PER_CELL] = [-11, 0.17];
/** How much faster than the weights the constant learns. */
const CONSTANT_SPEED = 150;
/** Adam's decay rates. Its epsilon is large, so that a weight that is seldom seen moves slowly. */
const [MOMENTUM, VARIANCE_DECAY, EPSILON] = [0.9, 0.999, 1];
/** The window in the middle of the board, the middle row and the middle column, whose symmetries are those of their kind. */
const [MIDDLE_WINDOW, MIDDLE_ROW, MIDDLE_COLUMN] = [24, WINDOW_COUNT + 4, WINDOW_COUNT + 13];

const popcount = (bits: number): number => bits.toString(2).replaceAll("0", "").length;

/** Names for the three weights that add up to an entry. */
function termsOf(entry: number, indexes: Int32Array): string[] {
  const own = `own ${indexes[entry]}`;
  if (entry >= SHAPE_TABLES) {
    const places = (entry - SHAPE_TABLES) % (MAX_PLACES + 1);
    return [
      own,
      `places ${places}`,
      `scarce ${indexes[entry - places]} ${Math.floor(Math.log2(1 + places))}`,
    ];
  }
  const [tuple, pattern] = [Math.floor(entry / PATTERNS), entry % PATTERNS];
  const middle = tuple < WINDOW_COUNT ? MIDDLE_WINDOW : tuple < WINDOW_COUNT + 9 ? MIDDLE_ROW : MIDDLE_COLUMN;
  return [
    own,
    `pattern ${indexes[middle * PATTERNS + pattern]}`,
    `count ${indexes[tuple * PATTERNS]} ${popcount(pattern)}`,
  ];
}

export class TrainableNetwork {
  readonly network: Int16Array = new Int16Array(NETWORK_LENGTH);
  readonly #indexes = weightIndexes();
  /** Three indexes into the other arrays for each entry. */
  readonly #terms = new Int32Array(3 * NETWORK_LENGTH);
  #constant = START_RISK;
  readonly #values: Float64Array;
  readonly #gradients: Float64Array;
  readonly #means: Float64Array;
  readonly #variances: Float64Array;

  constructor() {
    const ids = new Map<string, number>();
    for (let entry = 0; entry < NETWORK_LENGTH; entry++) {
      termsOf(entry, this.#indexes).forEach((name, k) => {
        if (!ids.has(name)) ids.set(name, ids.size);
        this.#terms[3 * entry + k] = ids.get(name) ?? 0;
      });
    }
    [this.#values, this.#gradients, this.#means, this.#variances] = [0, 1, 2, 3].map(
      () => new Float64Array(ids.size),
    );
    // The rows and the columns each hold every cell once.
    for (let entry = WINDOW_COUNT * PATTERNS; entry < SHAPE_TABLES; entry++)
      this.#values[this.#terms[3 * entry + 2]] = (START_RISK_PER_CELL / 2) * popcount(entry % PATTERNS);
    this.#addUp();
  }

  /**
   * Learns from a batch, in which each board's risk should be higher by its `error`. The mean error goes to the
   * constant alone. Spread over a hundred weights, it would make them all overshoot together.
   */
  learn(samples: readonly { bands: Bands; error: number }[], rate: number): void {
    const meanError = mean(samples.map(({ error }) => error));
    this.#constant += CONSTANT_SPEED * rate * meanError;
    for (const { bands, error } of samples) this.#addGradient(bands, error - meanError);
    this.#step(rate);
  }

  #addGradient(bands: Bands, error: number): void {
    const add = (entry: number): void => {
      for (let k = 0; k < 3; k++) this.#gradients[this.#terms[3 * entry + k]] += error;
    };
    TUPLES.forEach((cells, tuple) => {
      let pattern = 0;
      cells.forEach(
        ({ row, col }, bit) =>
          (pattern |= ((bands[Math.floor(row / 3)] >> (3 * col + (row % 3))) & 1) << bit),
      );
      add(tuple * PATTERNS + pattern);
    });
    AWKWARD_SHAPES.forEach((_, shape) => add(shapeEntryOf(shape, ...bands)));
  }

  /** Applies the gradients so far, by Adam. */
  #step(rate: number): void {
    this.#gradients.forEach((gradient, k) => {
      this.#means[k] += (1 - MOMENTUM) * (gradient - this.#means[k]);
      const variance = this.#variances[k] + (1 - VARIANCE_DECAY) * (gradient ** 2 - this.#variances[k]);
      // Never less than the mean's square, which stands in for Adam's correction of the first steps.
      this.#variances[k] = Math.max(variance, this.#means[k] ** 2);
      this.#values[k] += (rate * this.#means[k]) / (Math.sqrt(this.#variances[k]) + EPSILON);
    });
    this.#gradients.fill(0);
    this.#addUp();
  }

  /** The distinct weights, as the game stores them. */
  weights(): number[] {
    const weights: number[] = [];
    this.#indexes.forEach((index, entry) => (weights[index] = this.network[entry]));
    return weights;
  }

  #addUp(): void {
    const [terms, values] = [this.#terms, this.#values];
    for (let entry = 0; entry < NETWORK_LENGTH; entry++) {
      // Each board has one entry in every tuple's table, so it gets the constant once.
      const constant = entry < SHAPE_TABLES ? this.#constant / TUPLES.length : 0;
      const sum = values[terms[3 * entry]] + values[terms[3 * entry + 1]] + values[terms[3 * entry + 2]];
      this.network[entry] = Math.round((sum + constant) / WEIGHT_UNIT);
    }
  }
}
