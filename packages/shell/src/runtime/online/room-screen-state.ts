import type { Emote, MatchState, Online, RoomView } from "@carom/netplay";
import type { Device, Game, View } from "../../game.ts";
import type { Notice } from "../screen-state.ts";

/** A game that has `online`. */
export type RoomGame<
  Setup = unknown,
  State = unknown,
  Command = unknown,
  Event = unknown,
  Hud extends object = object,
> = Game<Setup, State, Command, Event, Hud> & { online: Online<Setup, State, Command, Event> };

/** An emote that is on screen. */
export interface ShownEmote {
  key: number;
  memberId: string;
  emote: Emote;
}

/** All that React needs to show a room. Apart from `hud`, it changes a few times a second at most. */
export interface RoomScreenState<Setup, State, Hud> extends Pick<View<unknown>, "tools" | "footer"> {
  view: RoomView;
  device: Device;
  /** Whether the page is about the room's match or its result. The match may not have been downloaded yet. */
  followsMatch?: boolean;
  /** What is on the playfield. Without it, the game's cover is. */
  shown?: "warm-up" | "match";
  hud?: Hud;
  /** The match on the playfield. Its state changes in place. */
  run?: { readonly setup: Setup; readonly confirmedState: State };
  /** In a race, whose run that is. */
  shownSeat?: number;
  /** Whole seconds left of a countdown. */
  countdownSeconds: number;
  /** Whole seconds left of the race or the turn. */
  secondsLeft?: number;
  /** Whole seconds left for an absent player to return, or for those in a quick match to get ready. */
  waitSeconds?: number;
  /** Whether the view lacks what play needs, such as the pointer lock, which takes a click to get. */
  needsClick?: boolean;
  /** The id of the match whose end has been shown on the playfield. A racer's own run may end before the race. */
  endedMatchId?: string;
  /** The id of this player's last match in this room, once it is in their history. */
  storedMatchId?: string;
  /** Why the player should come back to a hidden page. */
  call?: string;
  emotes: readonly ShownEmote[];
  notice?: Notice;
  crash?: { error: unknown };
}

/** Whether this page has a place in the room, even if its connection is lost for the moment. */
export const isInRoom = ({ connection }: RoomView): boolean =>
  connection === "connected" || connection === "reconnecting";

/** This member's seat in the room's match, which may be over. Undefined for a spectator. */
export function ownSeatOf({ id, room }: RoomView): number | undefined {
  const seat = room?.match?.players.findIndex((player) => player.id === id) ?? -1;
  return seat < 0 ? undefined : seat;
}

/** The room's match, unless it is over. */
export const openMatchOf = ({ room }: RoomView): MatchState | undefined =>
  room?.match?.result ? undefined : room?.match;

/** Whether this member is in a match, and would forfeit it by leaving. */
export function isPlaying(view: RoomView): boolean {
  const seat = ownSeatOf(view);
  return (
    isInRoom(view) && openMatchOf(view) !== undefined && seat !== undefined && !view.standings?.[seat].isDone
  );
}
