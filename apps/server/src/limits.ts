import express, { type RequestHandler } from "express";
import { rateLimit } from "express-rate-limit";
import { type ApiErrorCode, HttpError } from "./http-error.ts";
import { type Sender, senderOf } from "./sender.ts";

interface Rate {
  /** What is counted, in the plural. */
  what: "requests" | "runs";
  perPlayer: number;
  perAddress: number;
}

/**
 * Limits what a player may send in a minute. Keys cost nothing, so their address has a ceiling too.
 * What a player is refused is not counted for the address, so that they can't use up their neighbours' share.
 */
export function limitRate({ what, perPlayer, perAddress }: Rate): RequestHandler {
  const count = (by: keyof Sender, limit: number, code: ApiErrorCode, who: string): RequestHandler =>
    rateLimit({
      windowMs: 60_000,
      limit,
      validate: false,
      skip: (request) => senderOf(request)[by] === undefined,
      keyGenerator: (request) => senderOf(request)[by] ?? "",
      handler: (_, __, next) =>
        next(
          new HttpError(429, `${who} sent over ${limit} ${what} in a minute. Wait a little`, {
            code,
            params: { limit, what },
          }),
        ),
    });
  return express
    .Router()
    .use(
      count("player", perPlayer, "player-rate-limit", "You have"),
      count("address", perAddress, "network-rate-limit", "Your network has"),
    );
}
