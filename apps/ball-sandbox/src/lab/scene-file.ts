import { parse } from "@carom/engine";
import * as v from "valibot";
import { type Layout, layoutSchema } from "../rules/layout.ts";

const FORMAT = "carom-scene";
const VERSION = 1;
/** The largest scene takes about 18 MB, and 30 if an editor indents it. */
export const MAX_FILE_MB = 50;

const headerSchema = v.object({ format: v.literal(FORMAT), version: v.number() });

/** A scene as JSON: what a file, a save and a link all hold. It throws if it could not be read again. */
export function writeScene(layout: Layout): string {
  return JSON.stringify({ format: FORMAT, version: VERSION, ...parse(layoutSchema, layout, "scene") });
}

/** The reverse of `writeScene`. It throws, saying why, unless the whole scene is sound. */
export function readScene(text: string): Layout {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (cause) {
    throw new Error(`It is not whole JSON in UTF-8 (${cause instanceof Error ? cause.message : ""})`, {
      cause,
    });
  }
  if (!v.is(headerSchema, json))
    throw new Error(`It is no scene: it lacks "format": "${FORMAT}" or a version`);
  if (json.version !== VERSION) {
    throw new Error(
      `It is in version ${json.version} of the format, and this Carom reads version ${VERSION}`,
    );
  }
  return parse(layoutSchema, json, "scene");
}

export async function readSceneFile(file: Pick<Blob, "size" | "text">): Promise<Layout> {
  if (file.size > MAX_FILE_MB * 1e6) {
    throw new Error(`It has ${Math.ceil(file.size / 1e6)} MB, and a scene may have ${MAX_FILE_MB} MB`);
  }
  return readScene(await file.text());
}
