import type { RoomView } from "@carom/netplay";
import { m } from "#messages";
import { memberName } from "./member-name.ts";
import { isPlaying, ownSeatOf } from "./room-screen-state.ts";

/** What has changed in a room that is worth coming back to a hidden page for, if anything. */
export function reasonToReturn(before: RoomView, after: RoomView): string | undefined {
  const [old, { room, id = "" }] = [before.room, after];
  if (!old || !room || old === room) return undefined;
  if (isPlaying(after)) {
    const [seat = -1, { match }] = [ownSeatOf(after), room];
    const isNewMatch = match?.id !== old.match?.id;
    if (match?.turn === seat && (isNewMatch || old.match?.turn !== seat)) return m.call_your_turn();
    const isAwaited = match?.awaited.includes(seat) && !old.match?.awaited.includes(seat);
    return isNewMatch || isAwaited ? m.call_match_waits() : undefined;
  }
  if (!room.seats.includes(id)) return undefined;
  if (!old.seats.includes(id)) return m.call_seated();
  const rivals = room.members.filter((member) => member.id !== id && room.seats.includes(member.id));
  const wasReady = new Set(old.members.filter(({ isReady }) => isReady).map((member) => member.id));
  const ready = rivals.find((rival) => rival.isReady && !wasReady.has(rival.id));
  if (ready) return m.call_ready({ name: memberName(ready) });
  // A seat is given before its player has connected, and so before their name is known.
  const wasHere = new Set(old.members.filter(({ presence }) => presence === "here").map((each) => each.id));
  const arrived = rivals.find(
    (rival) => rival.presence === "here" && !(wasHere.has(rival.id) && old.seats.includes(rival.id)),
  );
  return arrived && m.call_arrived({ name: memberName(arrived) });
}
