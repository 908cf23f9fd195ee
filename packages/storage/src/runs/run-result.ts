import { dayOf, modeOf, type Recording, type Status } from "@carom/engine";
import { type Run, type Standing, standingOf, unitOfMode } from "@carom/scoring";
import type { StorageErrorCode } from "@carom/scoring/store";
import { queueRun } from "../api-client/outbox.ts";
import { identity } from "../api-client/player-identity.ts";
import { firstAttemptId } from "./daily-attempts.ts";
import { loadRuns, type ScoredGame } from "./history.ts";
import { packNatively } from "./pack-natively.ts";
import type { RunInfo } from "./run-info.ts";
import { runStore } from "./run-store-instance.ts";
import { keepRunUntilReload } from "./runs-awaiting-reload.ts";

/** A finished run, with its rank among the player's own. */
export interface RunResult {
  run: Run;
  standing: Standing | undefined;
  /** Why it could not be stored. */
  storageError?: StorageErrorCode;
}

/** A stored run, ranked among the runs as they are now. */
export async function loadRunResult(game: ScoredGame, id: string): Promise<RunResult | undefined> {
  const runs = await loadRuns(game);
  const run = runs.find((each) => each.id === id);
  return run && { run, standing: standingOf(run, runs) };
}

/** Another tab, or a device whose backup has come since, may have been first at a daily. */
async function repeatsDaily(game: string, board: string, id: string): Promise<boolean> {
  const others = (await runStore.runs(game)).filter((run) => run.id !== id);
  return (firstAttemptId(game, board) ?? id) !== id || others.some((run) => run.board === board);
}

/**
 * Stores a finished run with its recording, ranks it, and sends it to its leaderboard if the player has agreed.
 * If another tab has finished the run first, that result stands.
 */
export async function storeFinishedRun(
  game: ScoredGame,
  { id, practice, challenge }: RunInfo,
  recording: Recording,
  { board, score, lowerIsBetter, winner, incomplete, stats }: Status & Pick<Run, "stats">,
): Promise<RunResult> {
  const mode = modeOf(recording.setup);
  const day = challenge ? undefined : dayOf(recording.setup);
  const unranked = practice || (day && board && (await repeatsDaily(game.id, board, id)));
  const run: Run = {
    id,
    game: game.id,
    version: recording.version,
    mode,
    day,
    ...(day !== undefined && { isLocalDay: true }),
    score,
    lowerIsBetter,
    winner,
    incomplete,
    stats,
    board: unranked ? undefined : board,
    unit: unitOfMode(game, mode),
    durationMs: recording.endedAt,
    finishedAt: Date.now(),
  };
  const packed = await packNatively(recording);
  let storageError = await runStore.save(run, packed);
  if (storageError === "outdated" && !keepRunUntilReload({ run, recording: packed })) storageError = "full";
  const result = (await loadRunResult(game, id)) ?? { run, standing: undefined };
  if (identity.get()?.agreed) {
    queueRun(result.run);
    // Only players who send runs download the HTTP client. If that fails, the next visit sends this run.
    import("../api-client/flush-outbox.ts").then(({ flushOutbox }) => flushOutbox()).catch(() => {});
  }
  // Some browsers ask the player, so this waits until there is something to lose. Plain http can't ask.
  if (result.standing?.newBest) navigator.storage?.persist().catch(() => {});
  void runStore.prune(game.id);
  return { ...result, storageError };
}
