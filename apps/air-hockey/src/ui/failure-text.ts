import { m } from "#messages";
import type { Failure } from "../online/desk.ts";
import type { Refusal } from "../online/protocol.ts";

const REFUSAL_TEXTS: Record<Refusal, () => string> = {
  outdated: m.refusal_outdated,
  missing: m.refusal_missing,
  full: m.refusal_full,
  over: m.refusal_over,
  locked: m.refusal_locked,
  password: m.refusal_password,
  tries: m.refusal_tries,
  guessing: m.refusal_guessing,
  seats: m.refusal_seats,
  rooms: m.refusal_rooms,
};

const isRefusal = (code: string): code is Refusal => Object.hasOwn(REFUSAL_TEXTS, code);

/** A failure in the page's language. One with a code that this page doesn't know is shown in the server's English. */
export function failureText({ code = "", params = {}, message }: Failure): string {
  if (isRefusal(code)) return REFUSAL_TEXTS[code]();
  switch (code) {
    case "player-rate-limit":
      return m.failure_player_rate_limit({ limit: params.limit });
    case "network-rate-limit":
      return m.failure_network_rate_limit({ limit: params.limit });
    case "unavailable":
      return params.what === "room" ? m.failure_room_unavailable() : m.failure_lobby_unavailable();
    case "bad-request":
    case "too-large":
      return m.failure_bad_request({ english: message });
    case "internal-error":
      return m.failure_internal();
    case "proxy":
      return m.failure_status({ status: params.status });
    case "unreachable":
      return m.failure_unreachable();
    case "shutdown":
      return m.failure_shutdown();
    case "taken-over":
      return m.failure_taken_over();
    case "room-error":
      return m.failure_room_error();
    default:
      return message;
  }
}
