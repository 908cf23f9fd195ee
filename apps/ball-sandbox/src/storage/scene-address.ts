// Apart from scene-link.ts, so that the code that decodes scenes is only loaded when there is one to decode.
import { writeHistoryState } from "@carom/shell";

const SANDBOX_ADDRESS = "#/ball-sandbox";
export const SCENE_PREFIX = `${SANDBOX_ADDRESS}/scene/`;

/** The encoded scene in the page's address, if there is one. */
export function linkedSceneData(): string | undefined {
  const { hash } = location;
  return hash.startsWith(SCENE_PREFIX) ? hash.slice(SCENE_PREFIX.length) : undefined;
}

/** Removes the scene from the address, so that a reload doesn't bring it back. */
export function clearSceneLink(): void {
  if (linkedSceneData() !== undefined) writeHistoryState({}, SANDBOX_ADDRESS);
}
