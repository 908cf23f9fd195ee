import { useEffect } from "react";
import * as v from "valibot";
import { Observable, useObserved } from "./observable.ts";

/** Whether Carom's server is behind this page. `none`: it is on a static host. */
export type ServerState = "unknown" | "here" | "none" | "unreachable";

const state = new Observable<ServerState>("unknown");
let asking: Promise<ServerState> | undefined;

/** The hub's files include a `server.json` that says no, and the server answers for that file with yes. */
export function findServer(): Promise<ServerState> {
  return (asking ??= fetch("server.json", { cache: "no-store" })
    .then((response): unknown => (response.status === 404 ? undefined : response.json()))
    .then(
      (answer): ServerState => (v.is(v.object({ server: v.literal(true) }), answer) ? "here" : "none"),
      (): ServerState => {
        asking = undefined;
        return "unreachable";
      },
    )
    .then((found) => {
      state.set(found);
      return found;
    }));
}

/** For a component that needs the server. */
export function useServer(): ServerState {
  useEffect(() => void findServer(), []);
  return useObserved(state);
}
