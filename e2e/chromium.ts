import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** `CHROMIUM`, or one on the PATH. Failing both, Playwright looks for its own download. */
export const executablePath: string | undefined =
  process.env.CHROMIUM ??
  (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)))
    .find((path) => existsSync(path));
