// Apart from scene-link.ts, so that the code that decodes scenes is only loaded when there is one to decode.
import { currentRoute, hrefOf, writeHistoryState } from "@carom/shell";
import { rules } from "../rules/index.ts";

/** The encoded scene in the page's address, if there is one. */
export function linkedSceneData(): string | undefined {
  const route = currentRoute();
  return route.name === "scene" && route.game === rules.id ? route.data : undefined;
}

/** Removes the scene from the address, so that a reload doesn't bring it back. */
export function clearSceneLink(): void {
  if (linkedSceneData() !== undefined) writeHistoryState({}, hrefOf({ name: "game", game: rules.id }));
}
