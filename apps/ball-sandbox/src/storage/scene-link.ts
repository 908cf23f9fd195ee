import { packLink, remember, unpackLink } from "@carom/shell";
import type { Layout } from "../rules/layout.ts";
import { readScene, writeScene } from "./scene-file.ts";

const SANDBOX_ADDRESS = "#/ball-sandbox";
const SCENE_PREFIX = `${SANDBOX_ADDRESS}/scene/`;

/** An address that opens the scene. Undefined if the scene is too large for one. */
export function createSceneLink(layout: Layout): string | undefined {
  const data = packLink(writeScene(layout));
  return data && new URL(SCENE_PREFIX + data, location.href).href;
}

/** The scene in the page's address, if there is one. It throws, with the reason, if the link is damaged. */
export function readLinkedScene(): Layout | undefined {
  const { hash } = location;
  return hash.startsWith(SCENE_PREFIX) ? readScene(unpackLink(hash.slice(SCENE_PREFIX.length))) : undefined;
}

/** Removes the scene from the address, so that a reload doesn't bring it back. */
export function clearSceneLink(): void {
  if (location.hash.startsWith(SCENE_PREFIX)) remember({}, SANDBOX_ADDRESS);
}
