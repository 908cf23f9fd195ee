// Fits the hint's weights by self-play, and writes them into the game.
//
// A board's risk is the discounted chance of losing from it. It should equal the mean, over trays, of 1 for a
// tray that can't be placed, and else of the risk of the board that the solver leaves. Each round measures
// that on fresh boards, and fits the logarithm of the risk to it.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createRandom, integerBelow, type Random } from "@carom/engine";
import {
  type Board,
  cellsOf,
  emptyBoard,
  fits,
  outcomeOf,
} from "../../../apps/block-puzzle/src/rules/board.ts";
import { dealByChance } from "../../../apps/block-puzzle/src/rules/deal.ts";
import { countThoroughly, FEATURES, QUICK } from "../../../apps/block-puzzle/src/solver/features.ts";
import { riskOf, search, type Weights } from "../../../apps/block-puzzle/src/solver/search.ts";
import { ROOT } from "../bundle.ts";
import { rounded, type Table } from "../suite.ts";
import { fitExponential, type Sample } from "./regression.ts";

const ROUNDS = 14;
const BOARDS = 22_000;
/** A fit takes the samples of this many rounds. */
const MEMORY = 4;
const DISCOUNT = 0.95;
/** One turn in this many starts with a piece dropped anywhere, or self-play would never see trouble. */
const BLUNDER = 2;
const NARROW = { beam: 16, finalists: 16 };

function playTray(board: Board, random: Random, weights: Weights): Board | undefined {
  const tray = dealByChance(board, random);
  const moves = search(board, tray, weights, NARROW);
  return moves.length < tray.length
    ? undefined
    : moves.reduce((now, move) => outcomeOf(now, tray[move.slot], move).board, board);
}

function blunder(board: Board, random: Random): Board {
  const [shape] = dealByChance(board, random);
  const places = cellsOf(9).filter((cell) => fits(board, shape, cell));
  return places.length > 0
    ? outcomeOf(board, shape, places[integerBelow(random, places.length)]).board
    : board;
}

export function fit(): Table {
  const random = createRandom(1);
  // It starts out knowing only that full and ragged boards are bad.
  const naive = (length: number): number[] =>
    Array.from({ length: length + 1 }, (_, k) =>
      k === length ? -10 : k === 0 ? 0.1 : k === 2 || k === 3 ? 0.05 : 0,
    );
  let weights: Weights = { quick: naive(QUICK), thorough: naive(FEATURES.length) };
  let turns: { counts: Float64Array; next: Board | undefined }[] = [];
  const table: Table = {};

  for (let round = 1; round <= ROUNDS; round++) {
    let [board, losses] = [emptyBoard(9), 0];
    turns = turns.slice(-(MEMORY - 1) * BOARDS);
    for (let k = 0; k < BOARDS; k++) {
      if (integerBelow(random, BLUNDER) === 0) board = blunder(board, random);
      const counts = new Float64Array(FEATURES.length);
      countThoroughly(board, counts);
      const next = playTray(board, random, weights);
      turns.push({ counts, next });
      losses += next ? 0 : 1;
      board = next ?? emptyBoard(9);
    }
    // The same turns are weighed again and again, which carries the risk back from the losses.
    for (let sweep = 0; sweep < 3; sweep++) {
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
    table[`round ${round}`] = { "trays a loss, with blunders": rounded(BOARDS / losses) };
  }
  const tidy = { quick: weights.quick.map(rounded), thorough: weights.thorough.map(rounded) };
  writeFileSync(join(ROOT, "apps/block-puzzle/src/solver/weights.json"), JSON.stringify(tidy));
  return table;
}
