import { positionOf, rules, type Setup } from "@carom/block-puzzle/rules";
import { plan } from "@carom/block-puzzle/solver";
import { mean, percentile, rounded, type Table } from "../suite.ts";

/** Plays by the hint under the game's own rules, and starts anew after each loss. */
function follow(setup: Setup, trays: number): Table[string] {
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
  return { trays, losses, "ms a tray": rounded(mean(times)), "slowest, ms": rounded(percentile(times, 1)) };
}

export function hint(): Table {
  return {
    classic: follow({ mode: "classic" }, 500),
    compact: follow({ mode: "compact" }, Number(process.env.TRAYS ?? 100_000)),
  };
}
