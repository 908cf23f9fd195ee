import type { Manifest } from "@carom/shell";
import { Observable } from "@carom/storage";

/**
 * The games by id, in the order of their tiles. scripts/new-game.js appends to this list. Each manifest is a download
 * of its own, so that one game's page doesn't pay for the covers and text of the others.
 */
const GAMES: Record<string, () => Promise<{ manifest: Manifest }>> = {
  "air-hockey": () => import("@carom/air-hockey/manifest"),
  "ball-sandbox": () => import("@carom/ball-sandbox/manifest"),
  "block-puzzle": () => import("@carom/block-puzzle/manifest"),
  "aim-trainer": () => import("@carom/aim-trainer/manifest"),
  carrom: () => import("@carom/carrom/manifest"),
};

export const GAME_IDS: readonly string[] = Object.keys(GAMES);

/** The manifests that have been downloaded, by id. */
export const loadedManifests = new Observable<ReadonlyMap<string, Manifest>>(new Map());

export async function loadManifest(id: string): Promise<void> {
  const { manifest } = await GAMES[id]();
  if (!findGame(id)) loadedManifests.set(new Map(loadedManifests.get()).set(id, manifest));
}

/** The hub's own pages are shown only once every manifest is loaded, so for them this is all the games. */
export function loadedGames(): Manifest[] {
  return GAME_IDS.flatMap((id) => findGame(id) ?? []);
}

export function findGame(id: string | undefined): Manifest | undefined {
  return id === undefined ? undefined : loadedManifests.get().get(id);
}

/** The loaded games that have a daily. */
export const dailyGames = (): Manifest[] => loadedGames().filter(({ daily }) => daily !== undefined);
