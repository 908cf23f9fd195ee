import { parse } from "@carom/engine";
import { readDocument, readFile } from "@carom/storage";
import type { Layout } from "../rules/layout.ts";
import { createLayoutSchema } from "../rules/layout-schema.ts";
import { describeLayoutError } from "./layout-error-text.ts";

const FORMAT = "carom-scene";
const VERSION = 1;
/** The largest scene takes about 18 MB, and 30 if an editor indents it. */
export const MAX_FILE_MB = 50;

/** Validates a layout. A `LayoutError` is thrown as a plain error, since a `ParseError`'s detail is shown only in English. */
function parseLayout(value: unknown): Layout {
  let reason: string | undefined;
  const schema = createLayoutSchema((error) => (reason ??= describeLayoutError(error)));
  try {
    return parse(schema, value, "scene");
  } catch (cause) {
    throw reason === undefined ? cause : new Error(reason, { cause });
  }
}

/** Serialises a scene for a file, a save or a link. It throws if `readScene` would reject the result. */
export function writeScene(layout: Layout): string {
  return JSON.stringify({ format: FORMAT, version: VERSION, ...parseLayout(layout) });
}

/** The reverse of `writeScene`. It throws, with the reason, if any part of the scene is invalid. */
export function readScene(text: string): Layout {
  return parseLayout(readDocument(text, FORMAT, VERSION));
}

export async function readSceneFile(file: Pick<Blob, "size" | "text">): Promise<Layout> {
  return readScene(await readFile(file, MAX_FILE_MB));
}
