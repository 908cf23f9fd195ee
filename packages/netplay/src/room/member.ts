import { COMMAND_RATE, CONTROL_RATE, EMOTE_RATE, SYNC_RATE } from "../limits.ts";
import type { Peer } from "../protocol.ts";
import type { Presence } from "../room-state.ts";
import type { MemberSnapshot } from "./snapshot.ts";
import { TokenBucket } from "./token-bucket.ts";

/** Someone who has been admitted to a room. They are remembered after they leave, with their wins. */
export interface Member extends MemberSnapshot {
  /** Absent while they have no socket. */
  peer: Peer | undefined;
  /** Since when they have had none. */
  disconnectedAt: number;
  /** Whether they have had a socket here. Until then they are on their way in. */
  hasConnected: boolean;
  /** Whether their page is hidden, or has not yet said that it isn't. */
  isAway: boolean;
  /** Whether they are to be sent the whole match. */
  needsSync: boolean;
  /** Whose run they see while they watch a race. */
  watchedSeat: number;
  limits: Record<"commands" | "controls" | "emotes" | "syncs", TokenBucket>;
}

/** The spread comes last. V8 gives each object that begins with one its own hidden class, which slows every read. */
export const createMember = (snapshot: MemberSnapshot, now: number): Member => ({
  peer: undefined,
  disconnectedAt: now,
  hasConnected: false,
  isAway: true,
  needsSync: false,
  watchedSeat: 0,
  limits: {
    commands: new TokenBucket(COMMAND_RATE),
    controls: new TokenBucket(CONTROL_RATE),
    emotes: new TokenBucket(EMOTE_RATE),
    syncs: new TokenBucket(SYNC_RATE),
  },
  ...snapshot,
});

export function presenceOf({ hasLeft, peer, isAway }: Member): Presence {
  if (hasLeft) return "left";
  if (!peer) return "disconnected";
  return isAway ? "away" : "here";
}

/** Whether a match may start with them. */
export const canStart = (member: Member): boolean => member.isReady && presenceOf(member) === "here";
