// Decompresses and parses a request's JSON body. It runs on the main thread and in the checker's worker.
import { brotliDecompressSync, unzipSync } from "node:zlib";
import { HttpError } from "./http-error.ts";
import { systemCodeOf } from "./system-error.ts";

/** The largest allowed body, both as sent and after decompression. */
export interface SizeLimit {
  bytes: number;
  /** The error message for a larger body. */
  message: string;
}

export const tooLargeError = ({ bytes, message }: SizeLimit): HttpError =>
  new HttpError(413, message, { code: "too-large", params: { maxBytes: bytes } });

/** A body as it was sent. It stays compressed until it is parsed, so that queued bodies can't fill the memory. */
export interface Body {
  bytes: Uint8Array;
  encoding: string;
  limit: SizeLimit;
}

const DECOMPRESSORS = new Map([
  ["gzip", unzipSync],
  ["deflate", unzipSync],
  ["br", brotliDecompressSync],
]);

function decompress({ bytes, encoding, limit }: Body): Uint8Array {
  if (encoding === "identity") return bytes;
  const decompressor = DECOMPRESSORS.get(encoding);
  if (!decompressor) throw new HttpError(415, "A request must be plain, or packed with gzip, deflate or br");
  try {
    return decompressor(bytes, { maxOutputLength: limit.bytes });
  } catch (error) {
    if (systemCodeOf(error) === "ERR_BUFFER_TOO_LARGE") throw tooLargeError(limit);
    throw new HttpError(400, `The request can't be unpacked: it is cut short, or is not ${encoding}`);
  }
}

/** Throws an error that says what is wrong if the body is not valid JSON. */
export function parseJsonBody(body: Body): unknown {
  const bytes = decompress(body);
  try {
    return JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  } catch (cause) {
    const problem = cause instanceof SyntaxError ? "is cut short, or is not JSON" : "is not UTF-8 text";
    throw new Error(`The request ${problem}`, { cause });
  }
}
