import type { Request } from "express";
import { ipKeyGenerator } from "express-rate-limit";
import * as v from "valibot";
import { hashOf, keySchema } from "./key.ts";

/** Who a request is from. */
export interface Sender {
  /** An IPv6 network counts as one address. */
  address: string;
  /** The hash of their key, if they gave one. */
  player: string | undefined;
}

/** The key is the one in the JSON body where that has been read, or else the one in the header `carom-key`. */
export function senderOf(request: Request): Sender {
  const body: unknown = request.body;
  const given = v.is(v.object({ key: v.string() }), body) ? body.key : request.get("carom-key");
  const key = v.safeParse(keySchema, given);
  return { address: ipKeyGenerator(request.ip ?? ""), player: key.success ? hashOf(key.output) : undefined };
}
