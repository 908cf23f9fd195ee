import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The first of these programs that is on the PATH. */
export const onPath = (...names: string[]): string | undefined =>
  (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find((path) => existsSync(path));

/** `CHROMIUM`, or one on the PATH. Failing both, Playwright looks for its own download. */
export const executablePath: string | undefined =
  process.env.CHROMIUM ?? onPath("chromium", "chromium-browser", "google-chrome");

/**
 * The headless shell is Chromium without its own interface, and takes about half the processor time. Its pages stall
 * once the pointer is locked, so only tests by touch can use it.
 */
export const headlessShellPath: string | undefined =
  process.env.CHROMIUM ?? onPath("chromium-headless-shell") ?? executablePath;
