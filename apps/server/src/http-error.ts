import { RecordingError } from "@carom/engine";
import { PlayerNameError, type PlayerNameErrorCode } from "@carom/scoring";

/** The `code` of an API error. Released codes never change. docs/hosting.md lists them with their params. */
export type ApiErrorCode =
  | PlayerNameErrorCode
  | "bad-request"
  | "too-large"
  | "player-rate-limit"
  | "network-rate-limit"
  | "no-leaderboard"
  | "run-not-found"
  | "run-not-yours"
  | "run-copied"
  | "run-removed"
  | "run-unfinished"
  | "run-unranked"
  | "run-illegal"
  | "run-rules-version"
  | "run-too-long"
  | "run-too-many-inputs"
  | "daily-not-begun"
  | "daily-closed"
  | "check-queue-full"
  | "check-timeout"
  | "check-out-of-memory"
  | "check-unavailable"
  | "disk-full"
  | "disk-failing"
  | "database-read-only"
  | "database-locked"
  | "database-unavailable"
  | "room-refused"
  | "unavailable"
  | "internal-error";

/** The numbers and names in an error's English message, for a client that translates it. */
export type ErrorParams = Readonly<Record<string, string | number>>;

interface HttpErrorOptions extends ErrorOptions {
  /** Without one, the error gets the general code for its status. */
  code?: ApiErrorCode;
  params?: ErrorParams;
  /** Why a room refused a player. */
  reason?: string;
}

/** The code of an error that has no more specific one. */
export function generalCodeOf(status: number): ApiErrorCode {
  if (status < 500) return "bad-request";
  return status === 503 ? "unavailable" : "internal-error";
}

/** An error that the API sends as its response, with an English message and a stable code. */
export class HttpError extends Error {
  readonly status: number;
  readonly code: ApiErrorCode;
  readonly params: ErrorParams | undefined;
  readonly reason: string | undefined;

  constructor(status: number, message: string, options: HttpErrorOptions = {}) {
    super(message, options);
    const { code, params, reason } = options;
    this.status = status;
    this.code = code ?? (reason === undefined ? generalCodeOf(status) : "room-refused");
    this.params = params && Object.keys(params).length > 0 ? params : undefined;
    this.reason = reason;
  }

  /** Runs `validate`, and rethrows its error as an `HttpError` with this status. */
  static from<T>(status: number, validate: () => T): T {
    try {
      return validate();
    } catch (error) {
      throw toHttpError(status, error);
    }
  }
}

/** Converts an error from validating a request. An `HttpError` keeps its own status. */
export function toHttpError(status: number, error: unknown): HttpError {
  if (error instanceof HttpError) return error;
  if (error instanceof PlayerNameError)
    return new HttpError(status, error.message, { code: error.code, params: error.params });
  if (error instanceof RecordingError) {
    const code = error.code === "recording-rules-version" ? "run-rules-version" : "run-illegal";
    return new HttpError(status, error.message, { code, params: error.params });
  }
  return new HttpError(status, error instanceof Error ? error.message : String(error));
}
