// Follows the browser's history: the current address, the state kept in its entry, and asking before leaving.

import type { Schema } from "@carom/engine";
import { dismissDialog } from "@carom/ui";
import * as v from "valibot";
import { hrefOf, parseRoute, pathOfUrl, type Route } from "./routes.ts";

/** Asks the player whether to leave. `signal` is aborted once there is nothing to lose any more. */
export type LeaveGuard = (signal: AbortSignal) => Promise<boolean>;

const listeners = new Set<() => void>();
let confirmLeave: (() => Promise<boolean>) | undefined;
/** The history entry on screen. Entries are numbered, so that a step to another one can be undone. */
let shown = { position: 0, href: "" };
/** True while the browser has moved to another entry, and the player is being asked whether to follow. */
let isPending = false;

/** A value from the current history entry. It survives a reload, and belongs to this tab alone. */
export function readHistoryState<T>(name: string, schema: Schema<T>): T | undefined {
  const parsed = v.safeParse(v.object({ [name]: schema }), history.state);
  return parsed.success ? parsed.output[name] : undefined;
}

/** Stores values in the current history entry, and optionally replaces its address. It is not a navigation. */
export function writeHistoryState(values: Record<string, unknown>, href?: string): void {
  if (isPending) return;
  try {
    history.replaceState({ ...history.state, ...values }, "", href);
  } catch {
    // Safari refuses more than about ten calls a second, which a slider reaches. Its next change is then stored instead.
  }
  shown.href = location.href;
}

function showEntry(position: number): void {
  const path = pathOfUrl(location.href);
  const hasMoved = position !== shown.position || path !== pathOfUrl(shown.href);
  isPending = false;
  shown = { position, href: location.href };
  writeHistoryState({ position }, location.hash.length > 1 || path !== "/" ? `#${path}` : undefined);
  if (!hasMoved) return;
  for (const listener of listeners) listener();
  dismissDialog();
}

async function askToLeave(ask: () => Promise<boolean>): Promise<void> {
  isPending = true;
  const leaves = await ask();
  const position = readHistoryState("position", v.number());
  if (!isPending || position === undefined) return;
  if (leaves) showEntry(position);
  else history.go(shown.position - position);
}

function handleNavigation(): void {
  let position = readHistoryState("position", v.number());
  if (position === undefined) {
    // A link to the address that is open replaces its entry. Any other adds one.
    position = shown.position + Number(location.href !== shown.href);
    history.replaceState({ position }, "");
  }
  if (!confirmLeave || position === shown.position) showEntry(position);
  else if (!isPending) void askToLeave(confirmLeave);
}

/** Starts listening to the browser's history. Further calls do nothing. */
export function trackNavigation(): void {
  if (shown.href !== "") return;
  showEntry(readHistoryState("position", v.number()) ?? 0);
  for (const type of ["popstate", "hashchange"]) addEventListener(type, handleNavigation);
}

/** Calls `listener` after every navigation. Returns a function that unsubscribes it. */
export function onNavigation(listener: () => void): () => void {
  trackNavigation();
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** The path of the page on screen, such as `/air-hockey/online`. */
export const currentPath = (): string => pathOfUrl(isPending ? shown.href : location.href);

/** The route of the page on screen. */
export const currentRoute = (): Route => parseRoute(currentPath());

/** How many of the arcade's pages lie behind this one in the history. It changes with every navigation. */
export const historyPosition = (): number => shown.position;

/** Goes to a route, as a click on a link would. */
export const navigate = (route: Route): void => location.assign(hrefOf(route));

/** Until `signal` is aborted, `guard` decides on links, Back and Forward, and the browser asks before it unloads the page. */
export function guardNavigation(guard: LeaveGuard, signal: AbortSignal): void {
  const ask = (): Promise<boolean> => guard(signal);
  confirmLeave = ask;
  addEventListener("beforeunload", (event) => event.preventDefault(), { signal });
  signal.addEventListener("abort", () => {
    if (confirmLeave === ask) confirmLeave = undefined;
  });
}
