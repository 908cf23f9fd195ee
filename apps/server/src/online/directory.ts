import { type IRoomCache, LocalDriver, type Presence } from "@colyseus/core";
import type { RoomNotice } from "./room.ts";

export type ListedRoom = IRoomCache<RoomNotice>;

/** Knows the rooms of this process, and of those that it shares a lobby with. */
export interface Directory {
  /** Holds this process's rooms in memory, so that a match depends on nothing else. */
  driver: LocalDriver;
  /** Carries calls between processes. */
  presence?: Presence;
  /** The rooms of the other processes. It rejects with a refusal while they can't be known. */
  others(): Promise<ListedRoom[]>;
  close(): void;
}

export async function openDirectory(redisUrl: string | undefined): Promise<Directory> {
  if (redisUrl) return (await import("./redis.ts")).shareThrough(redisUrl);
  return { driver: new LocalDriver(), others: async () => [], close() {} };
}
