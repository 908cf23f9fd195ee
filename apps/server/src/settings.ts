import { parseArgs } from "node:util";
import envPaths from "env-paths";
import { MAX_CHECK_MS, RESUME_COUNTDOWN_MS, SEAT_RETURN_MS } from "./limits.ts";

export interface Settings {
  help: boolean;
  /** The leaderboard entry to remove, in place of serving. */
  remove: string | undefined;
  port: number;
  /** Set by `--host`. Otherwise the server listens only on loopback. */
  listenOnAllInterfaces: boolean;
  /** How many reverse proxies are trusted to report a client's address. */
  proxies: number;
  /** Whether to serve `/metrics`. */
  metrics: boolean;
  /** The limits for one address, which a whole school may share. Each player's lower limits are in `limits.ts`. */
  roomsPerAddress: number;
  runsPerMinute: number;
  requestsPerMinute: number;
  wrongPasswordsPerMinute: number;
  /** These three come from `limits.ts`, and a host can't set them. They are here so that tests can shorten them. */
  returnMs: number;
  resumeCountdownMs: number;
  checkMs: number;
  dataDir: string;
  databaseUrl: string | undefined;
  redisUrl: string | undefined;
  /** The address of this particular process: a host, with an optional port and path. */
  publicAddress: string | undefined;
}

const DEFAULT_DATA_DIR = envPaths("carom", { suffix: "" }).data;

export const HELP: string = `Serves the Carom arcade, with online play and leaderboards.

  --port <number>   The port. Otherwise PORT, or 4173
  --host            Opens it to your network, and prints the address
  --remove <entry>  Takes an entry off its leaderboard: give its Watch link
  --help

Leaderboards are kept in DATA_DIR, or ${DEFAULT_DATA_DIR}.
docs/hosting.md has the other settings.`;

function parseWholeNumber(name: string, text: string | undefined, fallback: number, max: number): number {
  const digits = text?.trim() || String(fallback);
  if (/^\d+$/.test(digits) && Number(digits) <= max) return Number(digits);
  throw new RangeError(`${name} must be a whole number up to ${max}, but is "${digits}"`);
}

/** Reads the command line and the environment, or throws an error that says what is wrong with them. */
export function readSettings(args: string[], env: NodeJS.ProcessEnv): Settings {
  // pnpm passes on the "--" that npm users type out of habit.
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
    port: parseWholeNumber(
      values.port === undefined ? "PORT" : "--port",
      values.port ?? env.PORT,
      4173,
      65_535,
    ),
    listenOnAllInterfaces: values.host ?? false,
    proxies: parseWholeNumber("PROXIES", env.PROXIES, 0, 10),
    metrics: parseWholeNumber("METRICS", env.METRICS, 0, 1) === 1,
    roomsPerAddress: parseWholeNumber("ROOMS_PER_ADDRESS", env.ROOMS_PER_ADDRESS, 500, 100_000),
    runsPerMinute: parseWholeNumber("RUNS_A_MINUTE", env.RUNS_A_MINUTE, 3000, 100_000),
    requestsPerMinute: parseWholeNumber("REQUESTS_A_MINUTE", env.REQUESTS_A_MINUTE, 30_000, 10_000_000),
    wrongPasswordsPerMinute: parseWholeNumber(
      "WRONG_PASSWORDS_A_MINUTE",
      env.WRONG_PASSWORDS_A_MINUTE,
      100,
      100_000,
    ),
    returnMs: SEAT_RETURN_MS,
    resumeCountdownMs: RESUME_COUNTDOWN_MS,
    checkMs: MAX_CHECK_MS,
    dataDir: env.DATA_DIR?.trim() || DEFAULT_DATA_DIR,
    databaseUrl: env.DATABASE_URL?.trim() || undefined,
    redisUrl: env.REDIS_URL?.trim() || undefined,
    publicAddress: env.PUBLIC_ADDRESS?.trim().replace(/^\w+:\/\/|\/$/g, "") || undefined,
  };
}
