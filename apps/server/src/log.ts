import { type Logger, pino } from "pino";

/** JSON lines on standard error. A line that can't be written, as on a full disk, is dropped. */
export const log: Logger = pino(process.stderr.on("error", () => {}));
