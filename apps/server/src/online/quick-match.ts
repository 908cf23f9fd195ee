// A game's queue for quick matches is its open quick rooms, in one order that every process agrees on.
import type { HostedRoom, ListedRoom, RoomHost } from "@carom/netplay/server";
import { matchMaker } from "@colyseus/core";
import { type Directory, reachableRooms } from "./directory.ts";

type QueuedRoom = Pick<ListedRoom, "roomId" | "metadata">;

/** Rooms whose members can't be moved come first, since the others can come to them. Then the oldest do. */
const byQueueOrder = (a: QueuedRoom, b: QueuedRoom): number =>
  Number(b.metadata.isFixed) - Number(a.metadata.isFixed) ||
  a.metadata.createdAt - b.metadata.createdAt ||
  (a.roomId < b.roomId ? -1 : Number(a.roomId > b.roomId));

const queueOf = (rooms: ListedRoom[], game: string): ListedRoom[] =>
  rooms
    .filter(({ metadata }) => metadata.game === game && metadata.listing.isQuick && metadata.listing.isOpen)
    .toSorted(byQueueOrder);

/** The room decides, since the directory may be a moment out of date. One that doesn't answer is passed over. */
const admitFromQueue = (code: string, id: string): Promise<boolean> =>
  matchMaker.remoteRoomCall<HostedRoom, "admitFromQueue">(code, "admitFromQueue", [id]).catch(() => false);

/** Gets a player a seat in a room of the queue, and gives its code. One who already waits in a room keeps that. */
export async function seatInQueue(
  rooms: ListedRoom[],
  game: string,
  id: string,
): Promise<string | undefined> {
  const queue = queueOf(rooms, game);
  const own = queue.filter(({ metadata }) => metadata.members.includes(id));
  for (const { roomId } of new Set([...own, ...queue])) if (await admitFromQueue(roomId, id)) return roomId;
  return undefined;
}

/** Moves each player who waits alone in this process to a room that is earlier in the queue. */
export async function mergeQueues(host: RoomHost, directory: Directory): Promise<void> {
  const movable = [...host.rooms].filter((room) => room.canMove);
  if (movable.length === 0) return;
  const rooms = await reachableRooms(directory);
  for (const room of movable) {
    const { game, members } = room.metadata;
    for (const target of queueOf(rooms, game)) {
      if (!room.canMove || byQueueOrder(target, room) >= 0) break;
      if (target.roomId !== room.roomId && !target.metadata.members.includes(members[0]))
        await room.moveTo(target.roomId, (id) => admitFromQueue(target.roomId, id));
    }
  }
}
