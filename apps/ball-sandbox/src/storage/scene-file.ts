import { parse } from "@carom/engine";
import { readDocument, readFile } from "@carom/storage";
import type { SceneData } from "../rules/scene-data.ts";
import { createSceneSchema } from "../rules/scene-schema.ts";
import { describeSceneError } from "./scene-error-text.ts";

const FORMAT = "carom-scene";
const VERSION = 1;
/** The largest scene takes about 18 MB, and 30 if an editor indents it. */
export const MAX_FILE_MB = 50;

/** Validates a scene. A `SceneError` is thrown as a plain error, since a `ParseError`'s detail is shown only in English. */
function parseSceneData(value: unknown): SceneData {
  let reason: string | undefined;
  const schema = createSceneSchema((error) => (reason ??= describeSceneError(error)));
  try {
    return parse(schema, value, "scene");
  } catch (cause) {
    throw reason === undefined ? cause : new Error(reason, { cause });
  }
}

/** Serialises a scene for a file, a save or a link. It throws if `readScene` would reject the result. */
export function writeScene(sceneData: SceneData): string {
  return JSON.stringify({ format: FORMAT, version: VERSION, ...parseSceneData(sceneData) });
}

/** The reverse of `writeScene`. It throws, with the reason, if any part of the scene is invalid. */
export function readScene(text: string): SceneData {
  return parseSceneData(readDocument(text, FORMAT, VERSION));
}

export async function readSceneFile(file: Pick<Blob, "size" | "text">): Promise<SceneData> {
  return readScene(await readFile(file, MAX_FILE_MB));
}
