import { REFUSALS, type Refusal } from "@carom/netplay/server";
import { type ErrorParams, HttpError } from "../http-error.ts";

export function refused(reason: Refusal, params?: ErrorParams): HttpError {
  const [status, words] = REFUSALS[reason];
  return new HttpError(status, words, { reason, params });
}

/** A room that is between processes, or whose process is stopping or doesn't answer. A client asks again. */
export const roomUnavailable = (): HttpError =>
  new HttpError(503, "The server that has the room doesn't answer. Try again soon.", {
    params: { what: "room" },
  });
