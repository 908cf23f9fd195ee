import * as v from "valibot";
import { roomSnapshotSchema } from "../room/snapshot.ts";

/** The shape of a `SuspendedRoom`. docs/formats.md describes it. */
export const suspendedRoomSchema = v.object({
  version: v.literal(1),
  code: v.string(),
  game: v.string(),
  /** The address that made it, against whose limit it counts. */
  owner: v.string(),
  /** Milliseconds since 1970. */
  createdAt: v.number(),
  password: v.optional(v.object({ salt: v.string(), hash: v.string() })),
  room: roomSnapshotSchema,
});
/** A room of a server that has stopped, in JSON's types. Any server can open it again. */
export type SuspendedRoom = v.InferOutput<typeof suspendedRoomSchema>;
