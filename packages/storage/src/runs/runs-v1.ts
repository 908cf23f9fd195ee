import { modeOf, unpackRecording } from "@carom/engine";
import { findBoard, type GameScoring, type Run, unitOfMode } from "@carom/scoring";
import { runStore } from "./run-store-instance.ts";

/** Runs of version 1 have no mode or unit. The mode is taken from the run's board, or else from its recording. */
export async function withModeAndUnit(game: GameScoring, run: Run): Promise<Run> {
  let mode = findBoard(game, run.board)?.mode;
  if (mode === undefined) {
    const packed = await runStore.recording(run.id);
    mode = packed && modeOf(unpackRecording(packed).setup);
  }
  return { ...run, mode, unit: unitOfMode(game, mode) };
}
