/** A refusal, with words for the player and perhaps a `reason` for the program. */
export class HttpError extends Error {
  readonly status: number;
  readonly reason: string | undefined;

  constructor(status: number, message: string, options: ErrorOptions & { reason?: string } = {}) {
    super(message, options);
    this.status = status;
    this.reason = options.reason;
  }

  /** Does some checking, and makes a refusal of what it throws, unless that is one already. */
  static from<T>(status: number, check: () => T): T {
    try {
      return check();
    } catch (error) {
      if (error instanceof HttpError) throw error;
      throw new HttpError(status, error instanceof Error ? error.message : String(error));
    }
  }
}

/** The code that Node, SQLite or PostgreSQL gave an error, or "". */
export const codeOf = (error: unknown): string =>
  error instanceof Error && "code" in error ? String(error.code) : "";
