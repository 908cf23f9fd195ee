// Finds the replay that an address names: a stored run, a leaderboard's entry, a link or a file.

import { packRecording, unpackRecording } from "@carom/engine";
import {
  fetchReplay,
  loadReplay,
  packLink,
  parseReplay,
  type Replay,
  readReplayFile,
  replaySchema,
  serializeReplay,
  unpackLink,
} from "@carom/storage";
import * as v from "valibot";
import { m } from "#messages";
import { readHistoryState, writeHistoryState } from "../navigation.ts";
import { hrefOf, urlOf } from "../routes.ts";

/** A file is only watched, and never joins the player's own runs. It waits here until its page opens. */
let openedFile: Replay | undefined;
const keptFileSchema = v.object({ ...replaySchema.entries, recording: v.instance(Uint8Array) });

/** Reads a replay file, and gives its game and the address at which to watch it. */
export async function openReplayFile(
  file: Parameters<typeof readReplayFile>[0],
): Promise<{ game: string; address: string }> {
  openedFile = await readReplayFile(file);
  const { game } = openedFile.recording;
  return { game, address: hrefOf({ name: "replay", game, source: "file" }) };
}

/** The file is kept in its page's history entry, so that it survives a reload. */
function replayFromFile(): Replay {
  if (openedFile) {
    const replay = openedFile;
    openedFile = undefined;
    writeHistoryState({ file: { ...replay, recording: packRecording(replay.recording) } });
    return replay;
  }
  const file = readHistoryState("file", keptFileSchema);
  if (!file) throw new Error(m.replay_file_missing());
  return { ...file, recording: unpackRecording(file.recording) };
}

/** A URL that holds the whole replay. Undefined if that would be too long, even without a rival's run in a race. */
export function replayUrl(replay: Replay): string | undefined {
  const data =
    packLink(serializeReplay(replay)) ??
    (replay.rivalRecording && packLink(serializeReplay({ ...replay, rivalRecording: undefined })));
  return data && urlOf({ name: "replay", game: replay.recording.game, source: "link", data });
}

/** `source` and `data` are the parameters of the `replay` route. */
export async function findReplay(game: string, source: string | undefined, data = ""): Promise<Replay> {
  if (source === "link") return parseReplay(unpackLink(data));
  if (source === "entry") return fetchReplay(data);
  return source === "file" ? replayFromFile() : loadReplay(game, data);
}
