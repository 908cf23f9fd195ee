import type { Schema } from "@carom/engine";
import { readName } from "@carom/scoring";
import * as v from "valibot";
import { Preference } from "../preference.ts";
import { randomId } from "../random-id.ts";

/** There are no accounts. The key, which only this device and the server know, says whose a run is. */
export interface Identity {
  name: string;
  key: string;
  agreed: boolean;
}

export const identitySchema: Schema<Identity | null> = v.nullable(
  v.object({
    name: v.string(),
    key: v.pipe(v.string(), v.regex(/^[\da-f]{32}$/i, "A key is 32 hex digits")),
    agreed: v.boolean(),
  }),
);

export const identity: Preference<Identity | null> = new Preference("identity", identitySchema, null);

/** It throws, saying why, if `name` is none. */
export function setIdentity(name: string, agreed: boolean): void {
  identity.set({ name: readName(name), key: identity.get()?.key ?? randomId(), agreed });
}
