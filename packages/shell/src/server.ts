import { useEffect } from "react";
import * as v from "valibot";
import { Observable, useObserved } from "./observable.ts";

/** Whether Carom's server is behind this page. `none`: it is on a static host. */
export type ServerState = "unknown" | "here" | "none" | "unreachable";

const TIMEOUT_MS = 30_000;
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

/** The server said no. Any other error of `callServer` means that it couldn't be reached. */
export class Refusal extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

/** The JSON that one of the server's routes answers with. */
export async function callServer(path: string, init?: RequestInit): Promise<unknown> {
  const response = await fetch(`api/${path}`, { ...init, signal: AbortSignal.timeout(TIMEOUT_MS) }).catch(
    (cause: unknown) => {
      throw new Error("The server can't be reached", { cause });
    },
  );
  if (response.ok) return response.json();
  // A proxy in front of the server refuses in its own words.
  const answer: unknown = await response.json().catch(() => undefined);
  const isOurs = v.is(v.object({ error: v.string() }), answer);
  throw new Refusal(
    response.status,
    isOurs ? answer.error : `The server answered with error ${response.status}`,
  );
}
