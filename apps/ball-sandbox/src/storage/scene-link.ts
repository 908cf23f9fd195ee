import { packLink, unpackLink } from "@carom/storage";
import type { Layout } from "../rules/layout.ts";
import { linkedSceneData, SCENE_PREFIX } from "./scene-address.ts";
import { readScene, writeScene } from "./scene-file.ts";

/** An address that opens the scene. Undefined if the scene is too large for one. */
export function createSceneLink(layout: Layout): string | undefined {
  const data = packLink(writeScene(layout));
  return data && new URL(SCENE_PREFIX + data, location.href).href;
}

/** The scene in the page's address, if there is one. It throws, with the reason, if the link is damaged. */
export function readLinkedScene(): Layout | undefined {
  const data = linkedSceneData();
  return data === undefined ? undefined : readScene(unpackLink(data));
}
