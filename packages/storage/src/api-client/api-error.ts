// A refusal from the server: its code, and its sentence in the page's language. docs/hosting.md lists the codes.

import * as v from "valibot";
import { m } from "#messages";
import { type ErrorParams, nameErrorMessage } from "./name-error.ts";

const bodySchema = v.object({
  error: v.string(),
  code: v.optional(v.string()),
  params: v.optional(v.record(v.string(), v.union([v.string(), v.number()])), {}),
  reason: v.optional(v.string()),
});

/** The code of a refusal that came from something between the page and Carom's server, such as a proxy. */
export const PROXY_ERROR = "proxy";

/** A request was answered, and refused. */
export class ApiError extends Error {
  readonly status: number;
  /** One of the server's codes, or `PROXY_ERROR`. An older server sends none. */
  readonly code: string | undefined;
  /** Why a room refused, if the code is `room-refused`. */
  readonly reason: string | undefined;

  constructor(message: string, { status, code, reason }: { status: number; code?: string; reason?: string }) {
    super(message);
    this.status = status;
    this.code = code;
    this.reason = reason;
  }
}

/** `english` is the server's own sentence. It is shown for a code that this page doesn't know. */
function messageOf(code: string | undefined, params: ErrorParams, english: string): string {
  const { limit, what, day, hours, version, expected, maxMinutes, max, seconds } = params;
  switch (code) {
    case "bad-request":
      return m.server_bad_request({ english });
    case "too-large":
      return m.server_too_large({ english });
    case "player-rate-limit":
      return m.server_player_rate_limit({ limit, what });
    case "network-rate-limit":
      return m.server_network_rate_limit({ limit, what });
    case "no-leaderboard":
      return m.server_no_leaderboard();
    case "run-not-found":
      return m.server_run_not_found();
    case "run-not-yours":
      return m.server_run_not_yours();
    case "run-copied":
      return m.server_run_copied();
    case "run-removed":
      return m.server_run_removed();
    case "run-unfinished":
      return m.server_run_unfinished();
    case "run-unranked":
      return m.server_run_unranked();
    case "run-illegal":
      return m.server_run_illegal({ english });
    case "run-rules-version":
      return m.recording_rules_version({ version, expected });
    case "run-too-long":
      return m.server_run_too_long({ maxMinutes });
    case "run-too-many-inputs":
      return m.server_run_too_many_inputs({ max });
    case "daily-not-begun":
      return m.server_daily_not_begun({ day });
    case "daily-closed":
      return m.server_daily_closed({ day, hours });
    case "check-queue-full":
      return m.server_check_queue_full();
    case "check-timeout":
      return m.server_check_timeout({ seconds });
    case "check-out-of-memory":
      return m.server_check_out_of_memory();
    case "check-unavailable":
      return m.server_check_unavailable();
    case "disk-full":
      return m.server_disk_full();
    case "disk-failing":
      return m.server_disk_failing();
    case "database-read-only":
      return m.server_database_read_only();
    case "database-locked":
      return m.server_database_locked();
    case "database-unavailable":
      return m.server_database_unavailable();
    case "unavailable":
      return m.server_unavailable({ english });
    case "internal-error":
      return m.server_internal_error();
    default:
      return nameErrorMessage(code, params) ?? english;
  }
}

/** The error for a response that is not a success with JSON. */
export function apiErrorOf({ status, ok, headers }: Response, body: unknown): ApiError {
  const parsed = v.safeParse(bodySchema, body);
  if (!headers.has("carom-api") || !parsed.success)
    return new ApiError(ok ? m.proxy_page() : m.proxy_error({ status }), { status, code: PROXY_ERROR });
  const { error, code, params, reason } = parsed.output;
  return new ApiError(messageOf(code, params, error.replace(/\.$/, "")), { status, code, reason });
}
