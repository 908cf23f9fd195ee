// A recording is repetitive and may be megabytes, so it is stored compressed. That is done off the rooms' thread.
import { promisify } from "node:util";
import { gunzip, gzip } from "node:zlib";

/** A value as JSON, gzipped, in base64. */
export const packJson = async (value: unknown): Promise<string> =>
  (await promisify(gzip)(JSON.stringify(value))).toString("base64");

/** The JSON text that `packJson` made. */
export const unpackJson = async (packed: string): Promise<string> =>
  (await promisify(gunzip)(Buffer.from(packed, "base64"))).toString();
