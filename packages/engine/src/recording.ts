import { deflateSync, Inflate, strFromU8, strToU8 } from "fflate";
import * as v from "valibot";
import { RecordingError } from "./errors.ts";
import { type Emit, type Input, parse, type Rules, type Schema } from "./rules.ts";
import { Session } from "./session.ts";

/** Everything needed to replay a run. */
export interface Recording<Setup = unknown, Command = unknown> {
  game: string;
  /** The version of the game's rules. */
  version: number;
  setup: Setup;
  seed: number;
  inputs: Input<Command>[];
  /** Whole milliseconds of play. */
  endedAt: number;
}

/** The first byte of a packed recording. */
const FORMAT = 1;
const MAX_UNPACKED_MB = 30;
const CHUNK_BYTES = 4096;

const countSchema = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
/** The shape of a recording of any game. */
export const recordingSchema: Schema<Recording> = v.object({
  game: v.string(),
  version: countSchema,
  setup: v.unknown(),
  seed: v.pipe(v.number(), v.safeInteger()),
  inputs: v.array(v.object({ at: countSchema, seat: countSchema, command: v.unknown() })),
  endedAt: countSchema,
});

/** Plays a recording to its end. Throws a `RecordingError` or `ParseError` if these rules could not have made it. */
export function replay<Setup, State, Command, Event>(
  rules: Rules<Setup, State, Command, Event>,
  recording: Recording,
  onEvent?: Emit<Event>,
): Session<Setup, State, Command, Event> {
  const { game, version, setup, seed, inputs, endedAt } = parse(recordingSchema, recording, "recording");
  if (game !== rules.id) {
    const message = `This is a recording of ${game}, not of ${rules.id}`;
    throw new RecordingError("recording-other-game", message, { game, expected: rules.id });
  }
  if (version !== rules.version) {
    const message = `This was recorded under version ${version} of the rules, and they are at ${rules.version}`;
    throw new RecordingError("recording-rules-version", message, { version, expected: rules.version });
  }
  const session = new Session(rules, setup, seed, { onEvent });
  inputs.forEach(({ at, seat, command }, index) => {
    if (at < session.now || at > endedAt) {
      const message = `Input ${index}, at ${at} ms, is out of order`;
      throw new RecordingError("recording-input-order", message, { index, atMs: at });
    }
    session.advanceTo(at);
    if (!session.send(parse(rules.command, command, `input ${index}`), seat)) {
      const message = `Input ${index}, at ${at} ms, is against the rules`;
      throw new RecordingError("recording-illegal-input", message, { index, atMs: at });
    }
  });
  session.advanceTo(endedAt);
  return session;
}

/** Compresses a recording for storage: a format byte, then deflated JSON. */
export function packRecording(recording: Recording): Uint8Array {
  const deflated = deflateSync(strToU8(JSON.stringify(recording)));
  const bytes = new Uint8Array(1 + deflated.length);
  bytes[0] = FORMAT;
  bytes.set(deflated, 1);
  return bytes;
}

/** Inflates in chunks, so that a decompression bomb is refused before it fills the memory. */
function inflateText(bytes: Uint8Array): string {
  const chunks: Uint8Array[] = [];
  let length = 0;
  const inflate = new Inflate((chunk) => (length += chunk.length) && chunks.push(chunk));
  for (let offset = 0; offset < bytes.length; offset += CHUNK_BYTES) {
    inflate.push(bytes.subarray(offset, offset + CHUNK_BYTES), offset + CHUNK_BYTES >= bytes.length);
    if (length > MAX_UNPACKED_MB * 1e6) {
      const message = `This recording unpacks to over ${MAX_UNPACKED_MB} MB`;
      throw new RecordingError("recording-too-large", message, { maxMb: MAX_UNPACKED_MB });
    }
  }
  const joined = new Uint8Array(length);
  chunks.reduce((offset, chunk) => (joined.set(chunk, offset), offset + chunk.length), 0);
  return strFromU8(joined);
}

/** The reverse of `packRecording`. Throws a `RecordingError` or `ParseError` if the bytes are damaged. */
export function unpackRecording(bytes: Uint8Array): Recording {
  if (bytes[0] !== FORMAT) {
    const message = `This recording is in format ${bytes[0]}; only ${FORMAT} is known`;
    throw new RecordingError("recording-format", message, { format: bytes[0] ?? 0, expected: FORMAT });
  }
  let json: unknown;
  try {
    json = JSON.parse(inflateText(bytes.subarray(1)));
  } catch (cause) {
    if (cause instanceof RecordingError) throw cause;
    throw new RecordingError("recording-damaged", "This recording is damaged or cut short", {}, { cause });
  }
  return parse(recordingSchema, json, "recording");
}
