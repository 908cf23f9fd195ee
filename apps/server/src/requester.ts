import type { Request } from "express";
import { ipKeyGenerator } from "express-rate-limit";
import * as v from "valibot";
import { hashOf, keySchema } from "./player-key.ts";

/** Who a request is from. */
export interface Requester {
  /** An IPv6 network counts as one address. */
  address: string;
  /** The hash of their key, if they gave one. */
  player: string | undefined;
}

/** Takes the key from the JSON body if that has been parsed, and otherwise from the `carom-key` header. */
export function requesterOf(request: Request): Requester {
  const body: unknown = request.body;
  const rawKey = v.is(v.object({ key: v.string() }), body) ? body.key : request.get("carom-key");
  const key = v.safeParse(keySchema, rawKey);
  return { address: ipKeyGenerator(request.ip ?? ""), player: key.success ? hashOf(key.output) : undefined };
}
