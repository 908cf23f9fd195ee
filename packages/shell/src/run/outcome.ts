import { dayOf, modeOf, packRecording, type Recording, type Status } from "@carom/engine";
import { type Run, type Standing, standingOf } from "@carom/scoring";
import type { StorageFault } from "@carom/scoring/store";
import { identity } from "../boards/identity.ts";
import { send } from "../boards/outbox.ts";
import type { Manifest } from "../manifest.ts";
import { unitOfMode } from "../score-words.ts";
import { firstAttemptAt } from "./dailies.ts";
import { handOver } from "./handover.ts";
import { runsOf } from "./history.ts";
import type { RunInfo } from "./run-info.ts";
import { runStore } from "./store.ts";

/** What became of a finished run. */
export interface Outcome {
  run: Run;
  standing: Standing | undefined;
  fault?: StorageFault;
}

/** How a stored run stands now. */
export async function outcomeOf(game: Manifest, id: string): Promise<Outcome | undefined> {
  const runs = await runsOf(game);
  const run = runs.find((each) => each.id === id);
  return run && { run, standing: standingOf(run, runs) };
}

/** Another tab, or a device whose backup has come since, may have been first at a daily. */
async function repeatsDaily(game: string, board: string, id: string): Promise<boolean> {
  const others = (await runStore.runs(game)).filter((run) => run.id !== id);
  return (firstAttemptAt(game, board) ?? id) !== id || others.some((run) => run.board === board);
}

/**
 * Stores a finished run with its recording, ranks it, and sends it to its leaderboard if the player has agreed.
 * If another tab has finished the run first, that result stands.
 */
export async function keepRun(
  game: Manifest,
  { id, practice, challenge }: RunInfo,
  recording: Recording,
  { board, score, lowerIsBetter, winner, incomplete, stats }: Status & Pick<Run, "stats">,
): Promise<Outcome> {
  const [mode, day] = [modeOf(recording.setup), challenge ? undefined : dayOf(recording.setup)];
  const unranked = practice || (day && board && (await repeatsDaily(game.id, board, id)));
  const run: Run = {
    id,
    game: game.id,
    version: recording.version,
    mode,
    day,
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
  const packed = packRecording(recording);
  let fault = await runStore.save(run, packed);
  if (fault === "outdated" && !handOver({ run, recording: packed })) fault = "full";
  const outcome = (await outcomeOf(game, id)) ?? { run, standing: undefined };
  if (identity.get()?.agreed) send(outcome.run);
  // Some browsers ask the player, so this waits until there is something to lose. Plain http can't ask.
  if (outcome.standing?.newBest) navigator.storage?.persist().catch(() => {});
  void runStore.prune(game.id);
  return { ...outcome, fault };
}
