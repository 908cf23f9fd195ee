import { urlOf } from "@carom/shell";
import { packLink, unpackLink } from "@carom/storage";
import { rules } from "../rules/index.ts";
import type { SceneData } from "../rules/scene-data.ts";
import { readScene, writeScene } from "./scene-file.ts";
import { linkedSceneData } from "./scene-route.ts";

/** An address that opens the scene. Undefined if the scene is too large for one. */
export function createSceneLink(sceneData: SceneData): string | undefined {
  const data = packLink(writeScene(sceneData));
  return data && urlOf({ name: "scene", game: rules.id, data });
}

/** The scene in the page's address, if there is one. It throws, with the reason, if the link is damaged. */
export function readLinkedScene(): SceneData | undefined {
  const data = linkedSceneData();
  return data === undefined ? undefined : readScene(unpackLink(data));
}
