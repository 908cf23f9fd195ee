// What is stored for a run: its packed recording, or for a race a pair of them, which are kept and pruned as one.
import { packRecording, type Recording, unpackRecording } from "@carom/engine";

/** The first byte of a pair. A single recording begins with its own format, which counts from 1. */
const PAIR_FORMAT = 128;
/** The format byte, and the length of the first recording as a big-endian uint32. */
const HEADER_BYTES = 5;

/** A run's recording, and in a race that of the player's best rival. */
export interface RunRecordings {
  recording: Recording;
  rivalRecording?: Recording;
}

export function packRecordings({ recording, rivalRecording }: RunRecordings): Uint8Array {
  const own = packRecording(recording);
  if (!rivalRecording) return own;
  const rival = packRecording(rivalRecording);
  const bytes = new Uint8Array(HEADER_BYTES + own.length + rival.length);
  bytes[0] = PAIR_FORMAT;
  new DataView(bytes.buffer).setUint32(1, own.length);
  bytes.set(own, HEADER_BYTES);
  bytes.set(rival, HEADER_BYTES + own.length);
  return bytes;
}

/** The reverse of `packRecordings`. Throws if the bytes are damaged. */
export function unpackRecordings(bytes: Uint8Array): RunRecordings {
  if (bytes[0] !== PAIR_FORMAT || bytes.length < HEADER_BYTES) return { recording: unpackRecording(bytes) };
  const end = HEADER_BYTES + new DataView(bytes.buffer, bytes.byteOffset).getUint32(1);
  return {
    recording: unpackRecording(bytes.subarray(HEADER_BYTES, end)),
    rivalRecording: unpackRecording(bytes.subarray(end)),
  };
}
