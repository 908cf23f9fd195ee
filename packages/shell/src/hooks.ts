// React hooks for what the shell keeps outside React: the address and the language.

import { useEffect, useMemo, useSyncExternalStore } from "react";
import {
  currentPath,
  guardNavigation,
  historyPosition,
  type LeaveGuard,
  onNavigation,
} from "./navigation.ts";
import { parseRoute, type Route } from "./routes.ts";
import { followLanguage } from "./settings/language.ts";

/** The route of the page on screen. */
export function useRoute(): Route {
  const path = useSyncExternalStore(onNavigation, currentPath);
  return useMemo(() => parseRoute(path), [path]);
}

/** How many of the arcade's pages lie behind this one in the history. It changes with every navigation. */
export function useHistoryPosition(): number {
  return useSyncExternalStore(onNavigation, historyPosition);
}

/** While `guard` is given, it is asked before links, Back and Forward leave the page. */
export function useLeaveGuard(guard: LeaveGuard | undefined): void {
  useEffect(() => {
    const controller = new AbortController();
    if (guard) guardNavigation(guard, controller.signal);
    return () => controller.abort();
  }, [guard]);
}

/**
 * The page's language. While a component uses this, the page follows the player's choice, and the component
 * renders again when that changes. A game doesn't use it, and so keeps the language that it opened in.
 */
export function useLanguage(): string {
  return useSyncExternalStore(followLanguage, () => document.documentElement.lang);
}
