import { packRecording, parse, type Recording, recordingSchema, unpackRecording } from "@carom/engine";
import type { Run } from "@carom/scoring";
import * as v from "valibot";
import { recall, remember } from "../address.ts";
import { readDocument, readFile } from "../document.ts";
import { packLink, unpackLink } from "../link.ts";
import { runStore } from "../run/store.ts";
import { callServer } from "../server.ts";

/** A recording with the result that it claims, which is shown only once the rules have changed and it can't be played. */
export interface Replay {
  recording: Recording;
  score: number;
  board?: string;
  /** Who played it, if it is from a leaderboard. */
  name?: string;
  /** Its result as the lists show it, if it is from this device's history. */
  run?: Run;
}

const FORMAT = "carom-replay";
const VERSION = 1;
const MAX_FILE_MB = 30;

const replaySchema = v.object({
  recording: recordingSchema,
  score: v.number(),
  board: v.optional(v.string()),
  name: v.optional(v.string()),
});

export const writeReplay = (replay: Replay): string =>
  JSON.stringify({ format: FORMAT, version: VERSION, ...replay });

/** The reverse of `writeReplay`. It throws, saying why, if the text is damaged. */
const readReplay = (text: string): Replay =>
  parse(replaySchema, readDocument(text, FORMAT, VERSION), "replay");

/** Where a stored run, or a leaderboard's entry, is watched. */
export const replayAddress = (game: string, kind: "run" | "entry", id: string): string =>
  `#/${game}/replay/${kind}/${id}`;

/** An address that holds the whole replay. Undefined if that is too long. */
export function replayLink(replay: Replay): string | undefined {
  const data = packLink(writeReplay(replay));
  return data && new URL(`#/${replay.recording.game}/replay/link/${data}`, location.href).href;
}

/** A file is only watched: someone else's run must not join the player's own. It waits here for its page. */
let opened: Replay | undefined;
const rememberedSchema = v.object({ ...replaySchema.entries, recording: v.instance(Uint8Array) });

/** The file that this entry of the history shows, which the entry keeps through a reload. */
function openedFile(): Replay {
  if (opened) remember({ file: { ...opened, recording: packRecording(opened.recording) } });
  opened = undefined;
  const file = recall("file", rememberedSchema);
  if (!file) throw new Error("It is from a file, which has to be opened under Replays");
  return { ...file, recording: unpackRecording(file.recording) };
}

/** Reads a file, and gives its game and the address at which it is watched. */
export async function openReplayFile(
  file: Parameters<typeof readFile>[0],
): Promise<{ game: string; address: string }> {
  opened = readReplay(await readFile(file, MAX_FILE_MB));
  const { game } = opened.recording;
  return { game, address: `#/${game}/replay/file` };
}

/** The replay that the last parts of an address name. */
export async function findReplay(game: string, kind: string, data = ""): Promise<Replay> {
  if (kind === "link") return readReplay(unpackLink(data));
  if (kind === "entry")
    return parse(replaySchema, await callServer(`runs/${encodeURIComponent(data)}`), "replay");
  if (kind === "file") return openedFile();
  const [runs, packed] = await Promise.all([runStore.runs(game), runStore.recording(data)]);
  const run = runs.find(({ id }) => id === data);
  if (!run || !packed) throw new Error("Its recording is not on this device");
  return { recording: unpackRecording(packed), score: run.score, board: run.board, run };
}
