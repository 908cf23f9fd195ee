// Reads the JSON that a request brings, and says in plain words what is wrong with it.
import { brotliDecompressSync, unzipSync } from "node:zlib";
import { HttpError } from "./http-error.ts";
import { systemCodeOf } from "./system-error.ts";

/** How large a body may be, both as it is sent and once it is unpacked. */
export interface SizeLimit {
  bytes: number;
  /** The error message for a larger body. */
  message: string;
}

export const tooLargeError = ({ bytes, message }: SizeLimit): HttpError =>
  new HttpError(413, message, { code: "too-large", params: { maxBytes: bytes } });

/** A body as it was sent. It stays packed until it is read, so that a few bytes can't fill the memory. */
export interface Body {
  bytes: Uint8Array;
  encoding: string;
  limit: SizeLimit;
}

const UNPACKERS = new Map([
  ["gzip", unzipSync],
  ["deflate", unzipSync],
  ["br", brotliDecompressSync],
]);

function unpack({ bytes, encoding, limit }: Body): Uint8Array {
  if (encoding === "identity") return bytes;
  const unpacker = UNPACKERS.get(encoding);
  if (!unpacker) throw new HttpError(415, "A request must be plain, or packed with gzip, deflate or br");
  try {
    return unpacker(bytes, { maxOutputLength: limit.bytes });
  } catch (error) {
    if (systemCodeOf(error) === "ERR_BUFFER_TOO_LARGE") throw tooLargeError(limit);
    throw new HttpError(400, `The request can't be unpacked: it is cut short, or is not ${encoding}`);
  }
}

/** It throws, saying why, if the body holds no JSON. */
export function jsonOf(body: Body): unknown {
  const bytes = unpack(body);
  try {
    return JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  } catch (cause) {
    const fault = cause instanceof SyntaxError ? "is cut short, or is not JSON" : "is not UTF-8 text";
    throw new Error(`The request ${fault}`, { cause });
  }
}
