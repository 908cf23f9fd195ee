import type { ListedRoom, Listing } from "@carom/netplay/server";
import { MAX_LISTED_ROOMS } from "../limits.ts";

/** A listing in the first release's form. `defaultTitle` says which default an untitled room's English title is. */
interface LegacyListing extends Pick<Listing, "code" | "title" | "locked"> {
  defaultTitle?: "room-code" | "quick-match";
}

/** A game's rooms: the open ones first, and then the newest. */
export const listingsOf = (rooms: readonly ListedRoom[], game: string): Listing[] =>
  rooms
    .map(({ metadata }) => metadata)
    .filter((notice) => notice.game === game && notice.members.length > 0)
    .toSorted((a, b) => Number(b.listing.isOpen) - Number(a.listing.isOpen) || b.createdAt - a.createdAt)
    .slice(0, MAX_LISTED_ROOMS)
    .map(({ listing }) => listing);

function toLegacyListing({ code, title, locked, isQuick }: Listing): LegacyListing {
  if (isQuick) return { code, title: "Quick match", locked, defaultTitle: "quick-match" };
  return title ? { code, title, locked } : { code, title: `Room ${code}`, locked, defaultTitle: "room-code" };
}

/** A legacy client can't watch, so it sees only the open rooms, oldest first. */
export const legacyListingsOf = (rooms: readonly ListedRoom[], game: string): LegacyListing[] =>
  listingsOf(rooms, game)
    .filter(({ isOpen }) => isOpen)
    .map(toLegacyListing)
    .toReversed();
