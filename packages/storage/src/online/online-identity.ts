import type { Schema } from "@carom/engine";
import * as v from "valibot";
import { identity } from "../api-client/player-identity.ts";
import { parseName } from "../api-client/set-player-identity.ts";
import { Preference } from "../preference.ts";
import { randomId } from "../random-id.ts";

/** A player in online rooms. The secret key holds their seat, and is not the leaderboards' key. */
export interface OnlineIdentity {
  key: string;
  /** "" if they have given none. */
  name: string;
}

/** It has no name until the player sets one for rooms. */
export type StoredOnlineIdentity = Pick<OnlineIdentity, "key"> & Partial<OnlineIdentity>;

export const ONLINE_IDENTITY = "online-identity";
export const onlineIdentitySchema: Schema<StoredOnlineIdentity | null> = v.nullable(
  v.object({
    key: v.pipe(v.string(), v.regex(/^[\da-f]{32}$/, "A key is 32 hex digits")),
    name: v.optional(v.string()),
  }),
);

const stored = new Preference(ONLINE_IDENTITY, onlineIdentitySchema, null);

function update(changes: Partial<OnlineIdentity>): StoredOnlineIdentity {
  const newKey = randomId();
  stored.update((player) => ({ key: newKey, ...player, ...changes }));
  return stored.get() ?? { key: newKey };
}

/**
 * This browser's player in rooms. The key is made on first use, and lasts for the visit where the storage is blocked.
 * The name is the leaderboards' until `setOnlineName` is called.
 */
export function getOnlineIdentity(): OnlineIdentity {
  const { key, name = identity.get()?.name ?? "" } = stored.get() ?? update({});
  return { key, name };
}

/** Sets the player's name in rooms, which may be blank. Throws, in the page's language, if it is not valid. */
export function setOnlineName(typed: string): void {
  update({ name: typed.trim() === "" ? "" : parseName(typed) });
}
