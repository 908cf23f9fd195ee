import { m } from "#messages";
import { apiErrorOf } from "./api-error.ts";
import { playerHeaders } from "./player-identity.ts";

const TIMEOUT_MS = 30_000;

/** Calls a route under `api/`, and gives its JSON. Throws an `ApiError` if it is refused, and a plain error if nothing answers. */
export async function callServer(path: string, init?: RequestInit): Promise<unknown> {
  const headers = { ...playerHeaders(), ...Object.fromEntries(new Headers(init?.headers)) };
  const response = await fetch(`api/${path}`, {
    ...init,
    headers,
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch((cause: unknown) => {
    throw new Error(m.server_unreachable(), { cause });
  });
  // A proxy or a network's sign-in page may answer in the server's place, with something other than JSON.
  const body: unknown = await response.json().catch(() => undefined);
  if (response.ok && body !== undefined) return body;
  throw apiErrorOf(response, body);
}
