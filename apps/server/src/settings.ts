import { parseArgs } from "node:util";
import envPaths from "env-paths";

export interface Settings {
  help: boolean;
  /** The leaderboard entry to remove, in place of serving. */
  remove: string | undefined;
  port: number;
  /** Whether to listen on every interface, and not only on loopback. */
  host: boolean;
  /** How many proxies stand in front, whose word on a client's address is taken. */
  proxies: number;
  /** Whether to serve `/metrics`. */
  metrics: boolean;
  /** The ceilings for one address, which a whole school may share. Each player has lower limits. */
  roomsPerAddress: number;
  runsAMinute: number;
  requestsAMinute: number;
  wrongPasswordsAMinute: number;
  /** How long a seat is kept for a player who is gone, and the countdown when they are back. */
  returnMs: number;
  readyMs: number;
  /** How long the check of one run may take. */
  checkMs: number;
  dataDir: string;
  databaseUrl: string | undefined;
  redisUrl: string | undefined;
  /** Where clients reach this very process: a host, with perhaps a port and a path. */
  publicAddress: string | undefined;
}

const USUAL_DATA_DIR = envPaths("carom", { suffix: "" }).data;

export const HELP: string = `Serves the Carom arcade, with online play and leaderboards.

  --port <number>   The port. Otherwise PORT, or 4173
  --host            Opens it to your network, and prints the address
  --remove <entry>  Takes an entry off its leaderboard: give its Watch link
  --help

Leaderboards are kept in DATA_DIR, or ${USUAL_DATA_DIR}.
docs/hosting.md has the other settings.`;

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
    options: {
      port: { type: "string" },
      host: { type: "boolean" },
      remove: { type: "string" },
      help: { type: "boolean", short: "h" },
    },
  });
  return {
    help: values.help ?? false,
    remove: values.remove?.trim().toLowerCase().split("/").at(-1),
    port: wholeNumber(values.port === undefined ? "PORT" : "--port", values.port ?? env.PORT, 4173, 65_535),
    host: values.host ?? false,
    proxies: wholeNumber("PROXIES", env.PROXIES, 0, 10),
    metrics: wholeNumber("METRICS", env.METRICS, 0, 1) === 1,
    roomsPerAddress: wholeNumber("ROOMS_PER_ADDRESS", env.ROOMS_PER_ADDRESS, 500, 100_000),
    runsAMinute: wholeNumber("RUNS_A_MINUTE", env.RUNS_A_MINUTE, 3000, 100_000),
    requestsAMinute: wholeNumber("REQUESTS_A_MINUTE", env.REQUESTS_A_MINUTE, 30_000, 10_000_000),
    wrongPasswordsAMinute: wholeNumber(
      "WRONG_PASSWORDS_A_MINUTE",
      env.WRONG_PASSWORDS_A_MINUTE,
      100,
      100_000,
    ),
    returnMs: 30_000,
    readyMs: 3000,
    checkMs: 10_000,
    dataDir: env.DATA_DIR?.trim() || USUAL_DATA_DIR,
    databaseUrl: env.DATABASE_URL?.trim() || undefined,
    redisUrl: env.REDIS_URL?.trim() || undefined,
    publicAddress: env.PUBLIC_ADDRESS?.trim().replace(/^\w+:\/\/|\/$/g, "") || undefined,
  };
}
