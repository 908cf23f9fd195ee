import * as v from "valibot";
import { m } from "#messages";
import { Observable } from "../observable.ts";
import { apiErrorOf } from "./api-error.ts";
import { playerHeaders } from "./identity.ts";

/** Whether Carom's server is behind this page. `none`: it is on a static host. */
export type ServerState = "unknown" | "here" | "none" | "unreachable";

const TIMEOUT_MS = 30_000;
/** The last result of `findServer`. */
export const serverState: Observable<ServerState> = new Observable<ServerState>("unknown");
let detection: Promise<ServerState> | undefined;

/** Detects the server. The hub's static `server.json` holds `server: false`, and the server answers that address with `true`. */
export function findServer(): Promise<ServerState> {
  return (detection ??= fetch("server.json", { cache: "no-store" })
    .then((response): unknown => {
      if (response.ok) return response.json();
      if (response.status !== 404) throw new Error(`Error ${response.status}`);
      return undefined;
    })
    .then(
      (body): ServerState => (v.is(v.object({ server: v.literal(true) }), body) ? "here" : "none"),
      (): ServerState => {
        detection = undefined;
        return "unreachable";
      },
    )
    .then((found) => {
      serverState.set(found);
      return found;
    }));
}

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
