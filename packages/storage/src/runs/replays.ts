import { parse, type Recording, recordingSchema } from "@carom/engine";
import type { MatchSummary, Run } from "@carom/scoring";
import * as v from "valibot";
import { m } from "#messages";
import { callServer } from "../api-client/api.ts";
import { readDocument, readFile } from "../files/read-file.ts";
import { matchSummarySchema } from "../online/match-schema.ts";
import { unpackRecordings } from "./packed-recordings.ts";
import { runStore } from "./run-store-instance.ts";

/** A recording with its claimed result. The claim is shown only if the rules have changed and the recording can't be played. */
export interface Replay {
  recording: Recording;
  score: number;
  board?: string;
  /** Who played it, if it is from a leaderboard. */
  name?: string;
  /** Who played and how it ended, if it was played online. */
  match?: MatchSummary;
  /** In a race, the run of the player in `match.rivalSeat`. */
  rivalRecording?: Recording;
  /** Its result as the lists show it, if it is from this device's history. */
  run?: Run;
}

const FORMAT = "carom-replay";
const VERSION = 1;
const MAX_FILE_MB = 30;

export const replaySchema = v.object({
  recording: recordingSchema,
  score: v.number(),
  board: v.optional(v.string()),
  name: v.optional(v.string()),
  match: v.optional(matchSummarySchema),
  rivalRecording: v.optional(recordingSchema),
});

/** A replay as the text of a file. It leaves out the ids of a match's players. */
export function serializeReplay(replay: Replay): string {
  const match = replay.match && v.parse(matchSummarySchema, replay.match);
  return JSON.stringify({ format: FORMAT, version: VERSION, ...replay, match });
}

/** The reverse of `serializeReplay`. Throws if the text is damaged. */
export const parseReplay = (text: string): Replay =>
  parse(replaySchema, readDocument(text, FORMAT, VERSION), "replay");

/** Throws if the file is too large or damaged. */
export const readReplayFile = async (file: Parameters<typeof readFile>[0]): Promise<Replay> =>
  parseReplay(await readFile(file, MAX_FILE_MB));

/** The replay of a leaderboard's entry. */
export const fetchReplay = async (entryId: string): Promise<Replay> =>
  parse(replaySchema, await callServer(`runs/${encodeURIComponent(entryId)}`), "replay");

/** The replay of a run in this device's history. Throws if its recording is gone. */
export async function loadReplay(game: string, runId: string): Promise<Replay> {
  const [runs, packed] = await Promise.all([runStore.runs(game), runStore.recording(runId)]);
  const run = runs.find(({ id }) => id === runId);
  if (!run || !packed) throw new Error(m.replay_not_on_device());
  return { ...unpackRecordings(packed), score: run.score, board: run.board, match: run.match, run };
}
