import { m } from "#messages";

/** `JSON.parse` with an error that a player can read. The built-in error would quote the file's contents. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new Error(text.trim() ? m.file_not_json() : m.file_empty(), { cause });
  }
}
