// Fits the 9 × 9 solver's n-tuple network by temporal-difference learning, and writes its weights into the game.
//
// A board's risk should be the log of the mean, over trays, of the chance after the best play: 1 if the tray doesn't
// fit, and else the discounted chance on the next board. Losses are far too rare to meet by playing, so each step
// samples several trays, and often goes on from a risky one of their boards.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createRandom, type Random, randomFloat, randomIntBelow } from "@carom/engine";
import { type Shape, STANDARD_SHAPES } from "../../../apps/block-puzzle/src/rules/shapes.ts";
import type { Bands } from "../../../apps/block-puzzle/src/solver/bands.ts";
import { searchCompact, type Widths } from "../../../apps/block-puzzle/src/solver/compact-search.ts";
import { riskOf } from "../../../apps/block-puzzle/src/solver/tuple-network.ts";
import { ROOT } from "../bundle.ts";
import { type ResultTable, roundFigure } from "../suite.ts";
import { TrainableNetwork } from "./trainable-network.ts";

const BATCHES = 6000;
const [BOARDS_PER_BATCH, TRAYS_PER_BOARD] = [128, 4];
const WIDTHS: Widths = { first: 12, later: 8, finalists: 5 };
const DISCOUNT = 0.85;
/** The learning rate falls from the first to the second. */
const [FIRST_RATE, LAST_RATE] = [0.0012, 0.00006];
/** One rare loss must not throw the weights far. */
const MAX_ERROR = 30;
/** Each game goes on from a board with a chance in proportion to its risk's exponential, to one of these powers. */
const RISK_SEEKING = [0, 0, 0.5, 1];
/** No benchmark deals from this seed. */
const SEED = 0x7e57;

/** Big pieces cause most losses, so they are drawn more often, and their trays then count for less. */
const BAG: readonly Shape[] = STANDARD_SHAPES.flatMap((shape) =>
  Array.from(
    {
      length:
        shape.cells.length === 5 ? 4 : shape.cells.length === 4 || shape.rows * shape.cols === 9 ? 2 : 1,
    },
    () => shape,
  ),
);
const IMPORTANCE = new Map(
  STANDARD_SHAPES.map((shape) => [
    shape,
    BAG.length / STANDARD_SHAPES.length / BAG.filter((each) => each === shape).length,
  ]),
);

/** The mean chance of a loss over a few trays, and the board to go on from. After a loss that is an empty one. */
function lookAhead(
  network: Int16Array,
  bands: Bands,
  power: number,
  random: Random,
): { chance: number; next: Bands } {
  let [chance, totalOdds] = [0, 0];
  let next = bands;
  for (let k = 0; k < TRAYS_PER_BOARD; k++) {
    const tray = [0, 1, 2].map(() => BAG[randomIntBelow(random, BAG.length)]);
    const importance = tray.reduce((product, shape) => product * (IMPORTANCE.get(shape) ?? 1), 1);
    const plan = searchCompact(network, bands, tray, WIDTHS);
    const isLost = plan.moves.length < tray.length;
    const after = isLost ? 1 : DISCOUNT * Math.min(1, Math.exp(plan.risk));
    chance += (importance * after) / TRAYS_PER_BOARD;
    totalOdds += after ** power;
    if (randomFloat(random) * totalOdds < after ** power) next = isLost ? [0, 0, 0] : plan.bands;
  }
  return { chance, next };
}

export function fitNetwork(): ResultTable {
  const [random, start, model] = [createRandom(SEED), performance.now(), new TrainableNetwork()];
  const games = Array.from({ length: BOARDS_PER_BATCH }, (): Bands => [0, 0, 0]);
  for (let batch = 0; batch < BATCHES; batch++) {
    const samples = games.map((bands, k) => {
      const { chance, next } = lookAhead(model.network, bands, RISK_SEEKING[k % RISK_SEEKING.length], random);
      games[k] = next;
      // The gradient of the gamma deviance, whose minimum is at the mean chance.
      return { bands, error: Math.min(MAX_ERROR, chance / Math.exp(riskOf(model.network, ...bands))) - 1 };
    });
    model.learn(samples, FIRST_RATE * (LAST_RATE / FIRST_RATE) ** (batch / BATCHES));
  }
  const weights = model.weights();
  writeFileSync(join(ROOT, "apps/block-puzzle/src/solver/network-weights.json"), JSON.stringify(weights));
  return { network: { weights: weights.length, minutes: roundFigure((performance.now() - start) / 60_000) } };
}
