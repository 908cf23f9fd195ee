import { deflateSync, Inflate, strFromU8, strToU8 } from "fflate";
import { RecordingError } from "./errors.ts";
import { type Recording, recordingSchema } from "./recording.ts";
import { parse } from "./rules.ts";

/** The first byte of a packed recording. */
const FORMAT = 1;
const MAX_UNPACKED_MB = 30;
const CHUNK_BYTES = 4096;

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
