import type { ListedRoom } from "@carom/netplay/server";
import { LocalDriver, type Presence } from "@colyseus/core";

/** A room of any process. One whose process is stalled or disconnected may be back in a moment, or may be gone. */
export type KnownRoom = ListedRoom & { isUnreachable?: boolean };

/** Knows the rooms of this process, and of those that it shares a lobby with. */
export interface Directory {
  /** Holds this process's rooms in memory, so that a match depends on nothing else. */
  driver: LocalDriver;
  /** Carries calls between processes. */
  presence?: Presence;
  /** The rooms of the other processes. It rejects with a 503 while they can't be known. */
  others(): Promise<KnownRoom[]>;
  /** Shows this process's rooms to the others now. Otherwise they see a change a moment later. */
  publish(): Promise<void>;
  /** Does `work` while no other process does any under the same name. */
  withLock<Result>(name: string, work: () => Promise<Result>): Promise<Result>;
  close(): void;
}

export async function openDirectory(redisUrl: string | undefined): Promise<Directory> {
  if (redisUrl) return (await import("./redis.ts")).shareThrough(redisUrl);
  return {
    driver: new LocalDriver(),
    others: async () => [],
    async publish() {},
    withLock: (_, work) => work(),
    close() {},
  };
}

const ownRooms = ({ driver }: Directory): KnownRoom[] =>
  driver.rooms.filter((room): room is ListedRoom => room.metadata !== undefined);

/** The rooms of every process that answers. */
export async function reachableRooms(directory: Directory): Promise<ListedRoom[]> {
  return [...(await directory.others()).filter((room) => !room.isUnreachable), ...ownRooms(directory)];
}

/** A room of this process is found without Redis. */
export async function findRoom(directory: Directory, code: string): Promise<KnownRoom | undefined> {
  const isIt = ({ roomId }: KnownRoom): boolean => roomId === code;
  return ownRooms(directory).find(isIt) ?? (await directory.others()).find(isIt);
}
