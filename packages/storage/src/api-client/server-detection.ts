import * as v from "valibot";
import { Observable } from "../observable.ts";

/** Whether Carom's server is behind this page. `none`: it is on a static host. */
export type ServerState = "unknown" | "here" | "none" | "unreachable";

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
