import type { IRoomCache } from "@colyseus/core";
import type { Listing } from "../lobby-protocol.ts";
import type { RoomState } from "../room-state.ts";

/** What the lobby of every process may know of a room. It holds nothing of the password. */
export interface RoomNotice {
  game: string;
  listing: Listing;
  /** The address that made it. */
  owner: string;
  /** Milliseconds since 1970. */
  createdAt: number;
  /** The ids of those who have a place in it. */
  members: string[];
  /** Whether nobody has had a socket to it yet. */
  isUnvisited: boolean;
  /** Whether its members can't be moved to another room: they are several, or one has a legacy socket. */
  isFixed: boolean;
}

/** Colyseus's entry for a room, whose `metadata` is its notice. */
export type ListedRoom = IRoomCache<RoomNotice> & { metadata: RoomNotice };

/** The ids of those who have a place in a room. */
export const memberIdsOf = ({ members }: RoomState): string[] =>
  members.flatMap(({ id, presence }) => (presence === "left" ? [] : id));

export function listingOf(state: RoomState, rest: Pick<Listing, "locked" | "isOpen" | "seats">): Listing {
  const { code, title, isQuick, seats, match } = state;
  return {
    code,
    title,
    isQuick,
    isPlaying: match !== undefined && match.phase !== "over",
    players: seats.length,
    spectators: memberIdsOf(state).length - seats.length,
    ...rest,
  };
}
