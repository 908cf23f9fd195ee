import type { NextFunction, Request, Response } from "express";

/** A refusal, with words for the player and perhaps a `reason` for the program. */
export class HttpError extends Error {
  readonly status: number;
  readonly reason: string | undefined;

  constructor(status: number, message: string, reason?: string) {
    super(message);
    this.status = status;
    this.reason = reason;
  }

  /** Does some checking, and makes a refusal of what it throws. */
  static from<T>(status: number, check: () => T): T {
    try {
      return check();
    } catch (error) {
      throw new HttpError(status, error instanceof Error ? error.message : String(error));
    }
  }
}

/** Answers every error as `{ error, reason }`. Express's own refusals carry a status too. */
export function answerError(
  error: Error & Partial<HttpError>,
  _: Request,
  response: Response,
  __: NextFunction,
): void {
  const { status = 500, message, reason } = error;
  if (status >= 500) console.error(error);
  response.status(status).json({ error: status >= 500 ? "The server has a fault" : message, reason });
}
