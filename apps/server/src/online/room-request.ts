import { MAX_PASSWORD, MAX_TITLE } from "@carom/netplay/server";
import * as v from "valibot";
import { keySchema } from "../player-key.ts";
import { readCode } from "./room-code.ts";

/** Stray spaces round a password are ignored. One of only spaces is kept, since an empty one would open the room. */
const password = v.optional(
  v.pipe(
    v.string(),
    v.transform((text) => text.trim() || text),
    v.normalize(),
    v.maxLength(MAX_PASSWORD),
  ),
  "",
);
const title = v.optional(v.pipe(v.string(), v.trim(), v.normalize(), v.maxLength(MAX_TITLE)), "");
const code = v.optional(v.pipe(v.string(), v.transform(readCode)), "");
const sender = { game: v.optional(v.string()), protocol: v.string(), key: keySchema };

/** The body of `POST /api/rooms`. */
export const roomRequestSchema = v.variant("type", [
  v.object({ type: v.literal("create"), title, password, ...sender }),
  v.object({ type: v.literal("quick"), ...sender }),
  v.object({ type: v.literal("join"), code, password, ...sender }),
]);
