import { dayOf, packRecording, type Recording, type Status } from "@carom/engine";
import { type Run, type Standing, standingOf } from "@carom/scoring";
import type { StorageFault } from "@carom/scoring/store";
import { identity } from "../boards/identity.ts";
import { send } from "../boards/outbox.ts";
import { randomId } from "../random-id.ts";
import { handOver } from "./handover.ts";
import { runStore } from "./store.ts";

/** What became of a finished run. */
export interface Outcome {
  run: Run;
  standing: Standing | undefined;
  fault: StorageFault | undefined;
}

/**
 * Stores a finished run with its recording, ranks it, and sends it to its leaderboard if the player has agreed.
 * A `practice` run is unranked, and is nobody's daily.
 */
export async function keepRun(
  recording: Recording,
  { score, board, lowerIsBetter, winner }: Status,
  stats: Run["stats"],
  practice: boolean,
): Promise<Outcome> {
  const { game, version, endedAt } = recording;
  const result = {
    score,
    lowerIsBetter,
    winner,
    stats,
    ...(!practice && { board, day: dayOf(recording.setup) }),
  };
  const run: Run = { id: randomId(), game, version, ...result, durationMs: endedAt, finishedAt: Date.now() };
  const packed = packRecording(recording);
  let fault = await runStore.save(run, packed);
  if (fault === "outdated" && !handOver({ run, recording: packed })) fault = "full";
  const standing = standingOf(run, await runStore.runs(game));
  if (standing && identity.get()?.agreed) send(run, standing.history);
  // Some browsers ask the player, so this waits until there is something to lose. Plain http can't ask.
  if (standing?.newBest) navigator.storage?.persist().catch(() => {});
  void runStore.prune(game);
  return { run, standing, fault };
}
