// The page's address, and what each entry of the browser's history remembers.
import type { Schema } from "@carom/engine";
import { useEffect, useSyncExternalStore } from "react";
import * as v from "valibot";
import { pathIn } from "./link.ts";

/** Asks the player whether to leave. `signal` is aborted once there is nothing to lose any more. */
export type LeaveGuard = (signal: AbortSignal) => Promise<boolean>;

const listeners = new Set<() => void>();
let guard: (() => Promise<boolean>) | undefined;
/** The entry that is shown. Entries are numbered, so that a step to another can be taken back. */
let shown = { position: 0, href: "" };
/** Whether the browser is at another entry than the one shown, while the player is asked about that. */
let held = false;

/** What this entry of the history was told to remember. It outlasts a reload, and is this tab's alone. */
export function recall<T>(name: string, schema: Schema<T>): T | undefined {
  const read = v.safeParse(v.object({ [name]: schema }), history.state);
  return read.success ? read.output[name] : undefined;
}

/** Has this entry remember some values, and perhaps gives it another address, with no navigation. */
export function remember(values: Record<string, unknown>, address?: string): void {
  if (held) return;
  try {
    history.replaceState({ ...history.state, ...values }, "", address);
  } catch {
    // Safari refuses more than about ten a second, which a slider reaches. The next call makes up for this one.
  }
  shown.href = location.href;
}

function show(position: number): void {
  const path = pathIn(location.href);
  const moved = position !== shown.position || path !== pathIn(shown.href);
  held = false;
  shown = { position, href: location.href };
  remember({ position }, location.hash.length > 1 || path !== "/" ? `#${path}` : undefined);
  if (moved) for (const listener of listeners) listener();
}

async function askToLeave(ask: () => Promise<boolean>): Promise<void> {
  held = true;
  const leaves = await ask();
  const position = recall("position", v.number());
  if (!held || position === undefined) return;
  if (leaves) show(position);
  else history.go(shown.position - position);
}

function onNavigation(): void {
  let position = recall("position", v.number());
  if (position === undefined) {
    // A link to the address that is open replaces its entry. Any other adds one.
    position = shown.position + Number(location.href !== shown.href);
    history.replaceState({ position }, "");
  }
  if (!guard || position === shown.position) show(position);
  else if (!held) void askToLeave(guard);
}

/** Starts to follow the address, unless that has been done. */
export function followAddress(): void {
  if (shown.href !== "") return;
  show(recall("position", v.number()) ?? 0);
  for (const type of ["popstate", "hashchange"]) addEventListener(type, onNavigation);
}

/** Calls back after every navigation, until the function that it gives is called. */
export function watchAddress(listener: () => void): () => void {
  followAddress();
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** The path after the `#`, such as `/air-hockey/online`. */
export function useAddress(): string {
  return useSyncExternalStore(watchAddress, () => pathIn(held ? shown.href : location.href));
}

/** The parts of the address after `#/<game>/`, for a game with pages of its own. */
export function usePath(): string[] {
  return useAddress().split("/").slice(2);
}

/** How many of the arcade's pages lie behind this one. It changes with every navigation. */
export function useHistoryPosition(): number {
  return useSyncExternalStore(watchAddress, () => shown.position);
}

/** While `ask` is given, it decides on links, Back and Forward, and the browser asks before it unloads the page. */
export function useLeaveGuard(ask: LeaveGuard | undefined): void {
  useEffect(() => {
    if (!ask) return undefined;
    const life = new AbortController();
    guard = () => ask(life.signal);
    addEventListener("beforeunload", (event) => event.preventDefault(), { signal: life.signal });
    return () => {
      guard = undefined;
      life.abort();
    };
  }, [ask]);
}
