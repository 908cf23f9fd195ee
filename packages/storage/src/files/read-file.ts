// Reading the files that players open. Each error says what is wrong in a sentence that follows "That file can't be opened."

import * as v from "valibot";
import { m } from "#messages";
import { parseJson } from "./parse-json.ts";

type FileToRead = Pick<Blob, "size" | "text"> & Partial<Pick<Blob, "arrayBuffer">>;

/** A file's text. Throws if the file is too large or not UTF-8. */
export async function readFile(file: FileToRead, maxMb: number): Promise<string> {
  if (file.size > maxMb * 1e6)
    throw new RangeError(m.file_too_large({ mb: Math.ceil(file.size / 1e6), maxMb }));
  if (!file.arrayBuffer) return file.text();
  const bytes = await file.arrayBuffer();
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch (cause) {
    throw new Error(m.file_not_utf8(), { cause });
  }
}

const FORMAT_NAMES = new Map([
  ["carom-backup", m.format_backup],
  ["carom-replay", m.format_replay],
  ["carom-scene", m.format_scene],
]);
const formatName = (format: string): string => FORMAT_NAMES.get(format)?.() ?? format.replace("carom-", "");

/** Parses JSON that has a `format` and a `version`. Throws unless it is this format, at a version from `oldest` to `version`. */
export function readDocument(text: string, format: string, version: number, oldest = version): unknown {
  const json = parseJson(text);
  if (!v.is(v.object({ format: v.string(), version: v.number() }), json))
    throw new Error(m.file_unknown_format());
  if (json.format !== format)
    throw new Error(m.file_other_format({ actual: formatName(json.format), expected: formatName(format) }));
  if (!(Number.isInteger(json.version) && json.version >= oldest && json.version <= version))
    throw new Error(m.file_other_version({ actual: json.version, expected: version }));
  return json;
}
