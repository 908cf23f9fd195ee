import { dayOf, packRecording, type Recording, type Status } from "@carom/engine";
import { type Run, type Standing, standingOf } from "@carom/scoring";
import type { StorageFault } from "@carom/scoring/store";
import { identity, send } from "../boards/outbox.ts";
import { randomId } from "../random-id.ts";
import { runStore } from "./store.ts";

/** What became of a finished run. */
export interface Outcome {
  run: Run;
  standing: Standing | undefined;
  fault: StorageFault | undefined;
}

/** Stores a finished run with its recording, ranks it, and sends it to its leaderboard if the player has agreed. */
export async function keepRun(
  recording: Recording,
  { score, board, lowerIsBetter, winner }: Status,
  stats: Run["stats"],
): Promise<Outcome> {
  const { game, version, endedAt } = recording;
  const result = { score, board, lowerIsBetter, winner, stats, day: dayOf(recording.setup) };
  const run: Run = { id: randomId(), game, version, ...result, durationMs: endedAt, finishedAt: Date.now() };
  const fault = await runStore.save(run, packRecording(recording));
  const standing = standingOf(run, await runStore.runs(game));
  if (standing && identity.get()?.agreed) send(run, standing.history);
  void runStore.prune(game);
  return { run, standing, fault };
}
