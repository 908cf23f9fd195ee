import type { MatchRecord, OnlineGame } from "@carom/netplay";
import { acknowledgeMissedMatch, fetchMissedMatches, type LobbyAccess } from "@carom/netplay/client";
import { getOnlineIdentity, storeMatch } from "@carom/storage";
import type { Manifest } from "../../manifest.ts";
import type { RoomGame } from "./room-screen-state.ts";

/** How this browser's player asks the page's own server about a game. */
export const accessTo = <Game extends OnlineGame>(game: Game): LobbyAccess<Game> => ({
  base: document.baseURI,
  game,
  key: getOnlineIdentity().key,
});

/** Adds the matches that ended while the player was away to their history, and gives them, oldest first. */
export async function storeMissedMatches<Setup, State, Command, Event, Hud extends object>(
  game: RoomGame<Setup, State, Command, Event, Hud>,
  manifest: Manifest,
): Promise<MatchRecord[]> {
  const access = accessTo(game);
  // After any failure the server still has the matches, for the next visit.
  const records = await fetchMissedMatches(access).catch(() => []);
  for (const record of records)
    if (await storeMatch(manifest, game, record)) acknowledgeMissedMatch(access, record.id).catch(() => {});
  return records;
}
