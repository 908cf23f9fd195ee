import * as v from "valibot";

/** Why something failed, in words. */
export const reasonOf = (error: unknown): string =>
  error instanceof Error ? error.message || error.name : String(error);

/** A file's text, unless it is too large. */
export async function readFile(file: Pick<Blob, "size" | "text">, mostMb: number): Promise<string> {
  if (file.size > mostMb * 1e6)
    throw new RangeError(`It has ${Math.ceil(file.size / 1e6)} MB, and may have ${mostMb} MB`);
  return file.text();
}

/** The JSON in a text that is marked with a format and its version. It throws, saying why, if it is not. */
export function readDocument(text: string, format: string, version: number): unknown {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (cause) {
    throw new Error(`It is damaged or cut short: not whole JSON in UTF-8 (${reasonOf(cause)})`, { cause });
  }
  if (!v.is(v.object({ format: v.string(), version: v.number() }), json))
    throw new Error("It is another kind of file, with no format and version of Carom's");
  if (json.format !== format) {
    const [has, wants] = [json.format, format].map((each) => each.replace("carom-", ""));
    throw new Error(`It is another kind of file: a ${has}, not a ${wants}`);
  }
  if (json.version !== version) {
    throw new Error(
      `It is in version ${json.version} of the format, and this Carom reads version ${version}`,
    );
  }
  return json;
}
