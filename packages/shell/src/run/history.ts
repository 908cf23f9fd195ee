import { modeOf, unpackRecording } from "@carom/engine";
import { type Run } from "@carom/scoring";
import type { Manifest } from "../manifest.ts";
import { modeOfBoard, unitOfMode } from "../score-words.ts";
import { noteResults } from "./dailies.ts";
import { runStore } from "./store.ts";

type Game = Pick<Manifest, "id" | "modes">;

/** Runs of version 1 have no mode or unit. Their board tells both, or else their recording. */
async function withModeAndUnit(game: Game, run: Run): Promise<Run> {
  let mode = modeOfBoard(game, run.board);
  if (mode === undefined) {
    const packed = await runStore.recording(run.id);
    mode = packed && modeOf(unpackRecording(packed).setup);
  }
  return { ...run, mode, unit: unitOfMode(game, mode) };
}

/** A game's runs, oldest first. Those of version 1 are migrated, and one that can't be is tried again next time. */
export async function runsOf(game: Game): Promise<Run[]> {
  const runs = await runStore.runs(game.id);
  const migrated = await Promise.all(
    runs.map(async (run) => (run.unit ? run : withModeAndUnit(game, run).catch(() => run))),
  );
  const changed = migrated.filter((run, k) => run !== runs[k]);
  // Version 1 didn't note which run was first at a daily.
  noteResults(changed);
  void runStore.amend(changed);
  return migrated;
}
