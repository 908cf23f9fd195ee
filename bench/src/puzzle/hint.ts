import { positionOf, rules, type Setup } from "@carom/block-puzzle/rules";
import { plan } from "@carom/block-puzzle/solver";
import { createRandom } from "@carom/engine";
import { findCostlyMoves, type PlayedMove } from "../../../apps/block-puzzle/src/review/costly-moves.ts";
import { dealRandomTray } from "../../../apps/block-puzzle/src/rules/deal.ts";
import { emptyGrid, fits, placeAndClear } from "../../../apps/block-puzzle/src/rules/grid.ts";
import { assess } from "../../../apps/block-puzzle/src/solver/assess.ts";
import { BASELINE_COMMIT, loadSource } from "../load-source.ts";
import { mean, percentile, type ResultTable, roundFigure } from "../suite.ts";

type Planner = typeof plan;

const timeOf = (work: () => unknown): number => {
  const start = performance.now();
  work();
  return performance.now() - start;
};

/** Each planner plays a game of its own under the game's rules, taking turns by tray. Returns their times for each tray. */
function timePlanners(setup: Setup, trays: number, planners: readonly Planner[]): number[][] {
  const games = planners.map((planner) => ({
    planner,
    puzzle: rules.start(setup, 1),
    times: new Array<number>(),
  }));
  for (let tray = 0; tray < trays; tray++) {
    for (const game of games) {
      const [position, start] = [positionOf(game.puzzle), performance.now()];
      const moves = game.planner(position);
      game.times.push(performance.now() - start);
      for (const move of moves)
        rules.apply(game.puzzle, { at: 0, seat: 0, command: { type: "place", ...move } }, () => {});
      if (game.puzzle.over) game.puzzle = rules.start(setup, tray);
    }
  }
  return games.map(({ times }) => times);
}

/** The time to review a game of 100 moves, over the time for a hint before each of them. */
function reviewRatioOf(setup: Setup): number {
  const puzzle = rules.start(setup, 2);
  const played: PlayedMove[] = [];
  while (played.length < 100) {
    const position = positionOf(puzzle);
    const [move] = plan(position);
    played.push({ position, move });
    rules.apply(puzzle, { at: 0, seat: 0, command: { type: "place", ...move } }, () => {});
  }
  const ratios = Array.from(
    { length: 5 },
    () => timeOf(() => findCostlyMoves(played)) / timeOf(() => played.map(({ position }) => plan(position))),
  );
  return percentile(ratios, 0.5);
}

/** The hint's time, beside that of the first release in the same run. */
export async function measureHint(): Promise<ResultTable> {
  const baseline = await loadSource<{ plan: Planner }>({
    commit: BASELINE_COMMIT,
    folders: ["apps/block-puzzle/src", "packages/engine/src", "packages/physics/src"],
    entries: ["apps/block-puzzle/src/solver/index.ts"],
  });
  function rowOf(setup: Setup, trays: number): ResultTable[string] {
    const [own, old] = timePlanners(setup, trays, [plan, baseline.plan]);
    return {
      trays,
      "ms a tray": roundFigure(mean(own)),
      "slowest, ms": roundFigure(percentile(own, 1)),
      [`ms at ${BASELINE_COMMIT}`]: roundFigure(mean(old)),
      ratio: roundFigure(mean(own) / mean(old)),
      "review / 100 hints": roundFigure(reviewRatioOf(setup)),
    };
  }
  return { compact: rowOf({ mode: "compact" }, 4000), classic: rowOf({ mode: "classic" }, 200) };
}

/** A quantile of the gamma distribution with a whole shape, by the Wilson-Hilferty formula. `z` is the normal quantile. */
const gammaQuantile = (shape: number, z: number): number =>
  shape * (1 - 1 / (9 * shape) + z / (3 * Math.sqrt(shape))) ** 3;

/** The trays that the solver places in a compact game, until one doesn't fit. */
function traysUntilLoss(seed: number): number {
  const [random, board] = [createRandom(seed), emptyGrid(9)];
  for (let trays = 0; ; trays++) {
    const tray = dealRandomTray(board, random);
    const { moves } = assess(board, tray);
    if (new Set(moves.map(({ slot }) => slot)).size < tray.length) return trays;
    for (const move of moves) {
      if (!fits(board, tray[move.slot], move))
        throw new Error(`The solver made an illegal move in game ${seed}`);
      placeAndClear(board, tray[move.slot], move.row, move.col, board);
    }
  }
}

/** Plays compact games from seed 1 on, each to its loss. Their lengths are close to exponential, which gives the interval. */
export function measureSurvival(): ResultTable {
  const losses = Number(process.env.LOSSES ?? 20);
  let trays = 0;
  for (let seed = 1; seed <= losses; seed++) {
    const length = traysUntilLoss(seed);
    trays += length;
    console.log(`Game ${seed}: ${length} trays, after ${Math.round(performance.now() / 1000)} s`);
  }
  const [low, high] = [1.96, -1.96].map((z) => Math.round(trays / gammaQuantile(losses, z)));
  return {
    compact: {
      losses,
      trays,
      "trays a loss": Math.round(trays / losses),
      "95% interval": `${low} to ${high}`,
    },
  };
}
