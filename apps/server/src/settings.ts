import { parseArgs } from "node:util";

export interface Settings {
  port: number;
  /** Whether to listen on every interface, and not only on loopback. */
  host: boolean;
}

const DEFAULT_PORT = 4173;

/** Reads the command line and the environment, or throws an error that says what is wrong with them. */
export function readSettings(args: string[], env: NodeJS.ProcessEnv): Settings {
  // pnpm hands on the "--" that people type out of habit from npm.
  const { values } = parseArgs({
    args: args.filter((arg) => arg !== "--"),
    options: { host: { type: "boolean" } },
  });
  const port = env.PORT?.trim() || String(DEFAULT_PORT);
  if (!/^\d+$/.test(port) || Number(port) > 65_535) {
    throw new RangeError(`PORT must be a whole number up to 65535, but is "${port}"`);
  }
  return { port: Number(port), host: values.host ?? false };
}
