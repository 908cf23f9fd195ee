import * as v from "valibot";

/** Why something failed, in words. */
export const reasonOf = (error: unknown): string =>
  error instanceof Error ? error.message || error.name : String(error);

type FileToRead = Pick<Blob, "size" | "text"> & Partial<Pick<Blob, "arrayBuffer">>;

/** A file's text. It throws, saying why, if that is too large or not UTF-8. */
export async function readFile(file: FileToRead, mostMb: number): Promise<string> {
  if (file.size > mostMb * 1e6)
    throw new RangeError(`It has ${Math.ceil(file.size / 1e6)} MB, and may have ${mostMb} MB`);
  if (!file.arrayBuffer) return file.text();
  const bytes = await file.arrayBuffer();
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch (cause) {
    throw new Error("It is not text in UTF-8: it is another kind of file, or was saved in another encoding", {
      cause,
    });
  }
}

/** It throws in plain words, since the parser's own quote the text. */
export function readJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new Error(text.trim() ? "It is damaged or cut short: not whole JSON" : "It is empty", { cause });
  }
}

/** The JSON in a text that is marked with a format, at a version from `oldest` to `version`. It throws, saying why, if not. */
export function readDocument(text: string, format: string, version: number, oldest = version): unknown {
  const json = readJson(text);
  if (!v.is(v.object({ format: v.string(), version: v.number() }), json))
    throw new Error("It is another kind of file, with no format and version of Carom's");
  if (json.format !== format) {
    const [has, wants] = [json.format, format].map((each) => each.replace("carom-", ""));
    throw new Error(`It is another kind of file: a ${has}, not a ${wants}`);
  }
  if (!(Number.isInteger(json.version) && json.version >= oldest && json.version <= version)) {
    throw new Error(
      `It is in version ${json.version} of the format, and this Carom reads version ${version}`,
    );
  }
  return json;
}
