import type { Failure } from "@carom/netplay";
import type { Refusal } from "@carom/netplay/client";
import { m } from "#messages";

/** The two that are left out go only to clients of an older protocol. */
const REFUSAL_TEXTS: Record<Exclude<Refusal, "full" | "over">, () => string> = {
  outdated: m.refusal_outdated,
  "no-game": m.refusal_no_game,
  missing: m.refusal_missing,
  "other-game": m.refusal_other_game,
  removed: m.refusal_removed,
  crowded: m.refusal_crowded,
  locked: m.refusal_locked,
  password: m.refusal_password,
  tries: m.refusal_tries,
  guessing: m.refusal_guessing,
  seats: m.refusal_seats,
  rooms: m.refusal_rooms,
};

const isRefusal = (code: string): code is keyof typeof REFUSAL_TEXTS => Object.hasOwn(REFUSAL_TEXTS, code);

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
    case "left":
      return m.failure_left();
    case "taken-over":
      return m.failure_taken_over();
    case "room-error":
      return m.failure_room_error();
    default:
      return message;
  }
}
