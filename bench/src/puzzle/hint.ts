import { positionOf, rules, type Setup } from "@carom/block-puzzle/rules";
import { plan } from "@carom/block-puzzle/solver";
import { mean, percentile, type ResultTable, roundFigure } from "../suite.ts";

/** Follows the hint under the game's own rules, and starts a new game after each loss. */
function playByHint(setup: Setup, trays: number): ResultTable[string] {
  const times: number[] = [];
  let losses = 0;
  let puzzle = rules.start(setup, 1);
  while (times.length < trays) {
    const start = performance.now();
    const moves = plan(positionOf(puzzle));
    times.push(performance.now() - start);
    for (const move of moves)
      rules.apply(puzzle, { at: 0, seat: 0, command: { type: "place", ...move } }, () => {});
    if (puzzle.over) puzzle = rules.start(setup, 1 + ++losses);
  }
  return {
    trays,
    losses,
    "ms a tray": roundFigure(mean(times)),
    "slowest, ms": roundFigure(percentile(times, 1)),
  };
}

export function measureHint(): ResultTable {
  return {
    classic: playByHint({ mode: "classic" }, 500),
    compact: playByHint({ mode: "compact" }, Number(process.env.TRAYS ?? 100_000)),
  };
}
