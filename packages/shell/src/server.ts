import { useEffect } from "react";
import * as v from "valibot";
import { playerHeaders } from "./boards/identity.ts";
import { Observable, useObserved } from "./observable.ts";

/** Whether Carom's server is behind this page. `none`: it is on a static host. */
export type ServerState = "unknown" | "here" | "none" | "unreachable";

const TIMEOUT_MS = 30_000;
const state = new Observable<ServerState>("unknown");
let asking: Promise<ServerState> | undefined;

/** The hub's files include a `server.json` that says no, and the server answers for that file with yes. */
export function findServer(): Promise<ServerState> {
  return (asking ??= fetch("server.json", { cache: "no-store" })
    .then((response): unknown => {
      if (response.ok) return response.json();
      if (response.status !== 404) throw new Error(`Error ${response.status}`);
      return undefined;
    })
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
  useEffect(() => {
    const find = (): void => void findServer();
    find();
    addEventListener("online", find);
    return () => removeEventListener("online", find);
  }, []);
  return useObserved(state);
}

/** The server said no. Any other error of `callServer` means that it couldn't be reached. */
export class Refusal extends Error {
  readonly status: number;
  /** Whether Carom's own server refused, and not a proxy in front of it. */
  readonly own: boolean;

  constructor(status: number, message: string, own: boolean) {
    super(message);
    this.status = status;
    this.own = own;
  }
}

/** The JSON that one of the server's routes answers with. */
export async function callServer(path: string, init?: RequestInit): Promise<unknown> {
  const headers = { ...playerHeaders(), ...Object.fromEntries(new Headers(init?.headers)) };
  const response = await fetch(`api/${path}`, {
    ...init,
    headers,
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch((cause: unknown) => {
    throw new Error("The server can't be reached", { cause });
  });
  // A proxy or a network's sign-in page may answer in its place, in words of its own.
  const answer: unknown = await response.json().catch(() => undefined);
  if (response.ok && answer !== undefined) return answer;
  if (response.headers.has("carom-api") && v.is(v.object({ error: v.string() }), answer))
    throw new Refusal(response.status, answer.error.replace(/\.$/, ""), true);
  const what = response.ok ? "a page of its own" : `error ${response.status}`;
  throw new Refusal(response.status, `Something on the way to the server answered with ${what}`, false);
}
