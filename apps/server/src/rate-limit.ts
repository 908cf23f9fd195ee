import express, { type RequestHandler } from "express";
import { rateLimit } from "express-rate-limit";
import { type ApiErrorCode, HttpError } from "./http-error.ts";
import { type Requester, requesterOf } from "./requester.ts";

interface RateLimitOptions {
  /** What is counted, in the plural. */
  what: "requests" | "runs";
  perPlayer: number;
  perAddress: number;
}

/**
 * Limits a player's requests per minute. Anyone can make new keys, so each address has a limit too.
 * Requests over a player's limit don't count for the address, so one player can't use up a shared network's quota.
 */
export function createRateLimiter({ what, perPlayer, perAddress }: RateLimitOptions): RequestHandler {
  const limitBy = (
    by: keyof Requester,
    limit: number,
    code: ApiErrorCode,
    messageStart: string,
  ): RequestHandler =>
    rateLimit({
      windowMs: 60_000,
      limit,
      validate: false,
      skip: (request) => requesterOf(request)[by] === undefined,
      keyGenerator: (request) => requesterOf(request)[by] ?? "",
      handler: (_, __, next) =>
        next(
          new HttpError(429, `${messageStart} sent over ${limit} ${what} in a minute. Wait a little`, {
            code,
            params: { limit, what },
          }),
        ),
    });
  return express
    .Router()
    .use(
      limitBy("player", perPlayer, "player-rate-limit", "You have"),
      limitBy("address", perAddress, "network-rate-limit", "Your network has"),
    );
}
