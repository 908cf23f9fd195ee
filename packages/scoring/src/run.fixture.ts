import type { Run } from "./index.ts";

let count = 0;

/** A run that finished after all those made before it. */
export function run(score: number, fields: Partial<Run> = {}): Run {
  const common = { game: "darts", version: 1, board: "501", durationMs: 1000 };
  return { ...common, id: `run-${++count}`, finishedAt: count, score, ...fields };
}
