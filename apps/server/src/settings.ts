import { parseArgs } from "node:util";

export interface Settings {
  port: number;
  /** Whether to listen on every interface, and not only on loopback. */
  host: boolean;
  /** How many proxies stand in front, whose word on a client's address is taken. */
  proxies: number;
  roomsPerAddress: number;
  /** How long a seat is kept for a player who is gone, and the countdown when they are back. */
  returnMs: number;
  readyMs: number;
  redisUrl: string | undefined;
  /** Where clients reach this very process: a host, with perhaps a port and a path. */
  publicAddress: string | undefined;
}

function wholeNumber(name: string, text: string | undefined, fallback: number, most: number): number {
  const digits = text?.trim() || String(fallback);
  if (/^\d+$/.test(digits) && Number(digits) <= most) return Number(digits);
  throw new RangeError(`${name} must be a whole number up to ${most}, but is "${digits}"`);
}

/** Reads the command line and the environment, or throws an error that says what is wrong with them. */
export function readSettings(args: string[], env: NodeJS.ProcessEnv): Settings {
  // pnpm hands on the "--" that people type out of habit from npm.
  const { values } = parseArgs({
    args: args.filter((arg) => arg !== "--"),
    options: { host: { type: "boolean" } },
  });
  return {
    port: wholeNumber("PORT", env.PORT, 4173, 65_535),
    host: values.host ?? false,
    proxies: wholeNumber("PROXIES", env.PROXIES, 0, 10),
    roomsPerAddress: wholeNumber("ROOMS_PER_ADDRESS", env.ROOMS_PER_ADDRESS, 20, 100_000),
    returnMs: 30_000,
    readyMs: 3000,
    redisUrl: env.REDIS_URL?.trim() || undefined,
    publicAddress: env.PUBLIC_ADDRESS?.trim().replace(/^\w+:\/\/|\/$/g, "") || undefined,
  };
}
