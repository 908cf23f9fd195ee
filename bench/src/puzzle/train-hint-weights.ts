// Fits the weights of the 12 × 12 hint by self-play on 9 × 9, where losses are common enough, and writes them into the game.
//
// A board's risk is the discounted probability of losing from it. It should equal the mean over all trays of:
// 1 if the tray can't be placed, and otherwise the risk of the board that the solver leaves. Each round
// samples that on new boards, and fits the logarithm of the risk to the samples.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createRandom, type Random, randomIntBelow } from "@carom/engine";
import { dealRandomTray } from "../../../apps/block-puzzle/src/rules/deal.ts";
import { cellsOf, emptyGrid, fits, type Grid, outcomeOf } from "../../../apps/block-puzzle/src/rules/grid.ts";
import {
  countAllFeatures,
  FEATURES,
  QUICK_FEATURE_COUNT,
} from "../../../apps/block-puzzle/src/solver/features.ts";
import { riskOf, search, type Weights } from "../../../apps/block-puzzle/src/solver/search.ts";
import { ROOT } from "../bundle.ts";
import { type ResultTable, roundFigure } from "../suite.ts";
import { fitExponential, type Sample } from "./regression.ts";

const ROUNDS = 14;
const BOARDS_PER_ROUND = 22_000;
/** Each fit uses the samples of this many rounds. */
const ROUNDS_KEPT = 4;
const DISCOUNT = 0.95;
/** One turn in this many starts with a random move, or self-play would never reach a dangerous board. */
const RANDOM_MOVE_EVERY = 2;
const NARROW_SEARCH = { beam: 16, finalists: 16 };

function playTray(board: Grid, random: Random, weights: Weights): Grid | undefined {
  const tray = dealRandomTray(board, random);
  const { moves } = search(board, tray, weights, NARROW_SEARCH);
  return moves.length < tray.length
    ? undefined
    : moves.reduce((current, move) => outcomeOf(current, tray[move.slot], move).board, board);
}

function playRandomMove(board: Grid, random: Random): Grid {
  const [shape] = dealRandomTray(board, random);
  const places = cellsOf(9).filter((cell) => fits(board, shape, cell));
  return places.length > 0
    ? outcomeOf(board, shape, places[randomIntBelow(random, places.length)]).board
    : board;
}

export function fitHintWeights(): ResultTable {
  const random = createRandom(1);
  // The initial weights say only that full and ragged boards are bad.
  const initialWeights = (length: number): number[] =>
    Array.from({ length: length + 1 }, (_, k) =>
      k === length ? -10 : k === 0 ? 0.1 : k === 2 || k === 3 ? 0.05 : 0,
    );
  let weights: Weights = {
    quick: initialWeights(QUICK_FEATURE_COUNT),
    thorough: initialWeights(FEATURES.length),
  };
  let turns: { counts: Float64Array; next: Grid | undefined }[] = [];
  const table: ResultTable = {};

  for (let round = 1; round <= ROUNDS; round++) {
    let [board, losses] = [emptyGrid(9), 0];
    turns = turns.slice(-(ROUNDS_KEPT - 1) * BOARDS_PER_ROUND);
    for (let k = 0; k < BOARDS_PER_ROUND; k++) {
      if (randomIntBelow(random, RANDOM_MOVE_EVERY) === 0) board = playRandomMove(board, random);
      const counts = new Float64Array(FEATURES.length);
      countAllFeatures(board, counts);
      const next = playTray(board, random, weights);
      turns.push({ counts, next });
      losses += next ? 0 : 1;
      board = next ?? emptyGrid(9);
    }
    // Fitted value iteration: refitting on the same turns propagates the risk back from the losses.
    for (let iteration = 0; iteration < 3; iteration++) {
      const samples = turns.map(
        ({ counts, next }): Sample => ({
          counts,
          target: next ? DISCOUNT * Math.min(1, Math.exp(riskOf(next, weights))) : 1,
        }),
      );
      weights = {
        quick: fitExponential(samples, weights.quick),
        thorough: fitExponential(samples, weights.thorough),
      };
    }
    table[`round ${round}`] = { "trays a loss, with blunders": roundFigure(BOARDS_PER_ROUND / losses) };
  }
  const roundedWeights = {
    quick: weights.quick.map(roundFigure),
    thorough: weights.thorough.map(roundFigure),
  };
  writeFileSync(join(ROOT, "apps/block-puzzle/src/solver/weights.json"), JSON.stringify(roundedWeights));
  return table;
}
