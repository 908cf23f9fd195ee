// What the members of a room may ask of it, apart from playing.
import { PlayerNameError, parsePlayerName } from "@carom/scoring";
import type { Control, MessageRefusal, ServerMessage } from "../protocol.ts";
import type { MatchOrganizer } from "./match-organizer.ts";
import type { Member } from "./member.ts";
import type { RecordDelivery } from "./record-delivery.ts";
import type { Roster } from "./roster.ts";

/** The parts of a room that controls act on. */
export interface ControlContext {
  roster: Roster;
  organizer: MatchOrganizer;
  delivery: RecordDelivery;
  now(): number;
  broadcast(message: ServerMessage): void;
  /** False if too few are ready. */
  startMatch(): boolean;
  remove(member: Member): void;
  /** Has the room's state sent to everyone. */
  markChanged(): void;
}

type StateControl = Exclude<Control, { type: "emote" | "recorded" | "watch" | "resync" }>;

/** Carries out a member's request, or says why not. */
export function applyControl(
  room: ControlContext,
  member: Member,
  control: Control,
): MessageRefusal | undefined {
  switch (control.type) {
    case "emote":
      if (!member.limits.emotes.take(room.now())) return "too-frequent";
      room.broadcast(["emote", { id: member.id, emote: control.emote }]);
      return undefined;
    case "recorded":
      room.delivery.acknowledge(member, control.matchId);
      return undefined;
    // These two are never too frequent: `MatchFeed` spaces its answers.
    case "resync":
      member.needsSync = true;
      return undefined;
    case "watch":
      if (room.organizer.isPlaying(member)) return "not-allowed";
      Object.assign(member, { watchedSeat: control.seat, needsSync: true });
      return undefined;
    default:
      if (!member.limits.controls.take(room.now())) return "too-frequent";
      if (!changeState(room, member, control)) return "not-allowed";
      room.markChanged();
      return undefined;
  }
}

/** False if this member may not do that now. */
function changeState(room: ControlContext, member: Member, control: StateControl): boolean {
  const { roster, organizer } = room;
  const mayArrangeMatch = member === roster.host && !organizer.isMatchOn;
  switch (control.type) {
    case "profile":
      member.name = readName(control.name) ?? member.name;
      member.device = control.device;
      member.isAway = control.isAway;
      return true;
    case "ready":
      if (!roster.seats.includes(member) || organizer.isPlaying(member)) return false;
      member.isReady = control.isReady;
      return true;
    case "sit":
      roster.sit(member);
      return true;
    case "stand":
      if (organizer.isPlaying(member)) return false;
      roster.stand(member);
      return true;
    case "setup":
      return mayArrangeMatch && organizer.chooseSetup(control.index);
    case "format":
      if (mayArrangeMatch) organizer.chooseFormat(control.format);
      return mayArrangeMatch;
    case "start":
      return mayArrangeMatch && room.startMatch();
    default: {
      const other = roster.find(control.id);
      // A host can't win by removing their rival.
      if (member !== roster.host || !other || other === member || organizer.isPlaying(other)) return false;
      room.remove(other);
      return true;
    }
  }
}

/** The name as it is shown, or undefined if it is not allowed. */
function readName(text: string): string | undefined {
  try {
    return text.trim() === "" ? "" : parsePlayerName(text);
  } catch (error) {
    if (error instanceof PlayerNameError) return undefined;
    throw error;
  }
}
