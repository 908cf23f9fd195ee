import type { Run } from "@carom/scoring";
import type { Stage } from "@carom/shell";
import { loadRuns, Observable } from "@carom/storage";
import { type Command, type Puzzle, rules, type Setup } from "../rules/index.ts";

/** The best score that the run on screen has to beat. The view loads it, and the top bar shows it. */
export const bestScore = new Observable<number | undefined>(undefined);

/** Sets `bestScore` for as long as a run is on screen. Only a ranked run that is played alone has one. */
export function loadBestScore({
  setup,
  state,
  signal,
  replaying,
  practice,
  seat,
}: Stage<Setup, Puzzle, Command>): void {
  const { rankedOn: board, level, over } = state;
  signal.addEventListener("abort", () => bestScore.set(undefined));
  if (replaying || practice || seat !== undefined || level || over) return;
  void loadRuns(rules).then((runs) => {
    if (signal.aborted) return;
    // Each daily has a board of its own and one try, so it is measured against the earlier dailies.
    const isRival = (run: Run): boolean =>
      run.version === rules.version &&
      run.board !== undefined &&
      (setup.mode === "daily" ? run.mode === "daily" : run.board === board);
    const scores = runs.filter(isRival).map(({ score }) => score);
    bestScore.set(scores.length > 0 ? Math.max(...scores) : undefined);
  });
}
