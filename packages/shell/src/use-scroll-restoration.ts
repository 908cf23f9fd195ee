import { useLayoutEffect } from "react";
import * as v from "valibot";
import { readHistoryState, writeHistoryState } from "./navigation.ts";

/**
 * Restores the scroll position when the player comes back from a link. The browser tries to do that itself,
 * but too early: the lists are still empty.
 */
export function useScrollRestoration(isLoaded: boolean): void {
  useLayoutEffect(() => {
    const top = readHistoryState("scroll", v.number());
    if (isLoaded && top !== undefined) scrollTo({ top });
    const savePosition = (): void => writeHistoryState({ scroll: scrollY });
    addEventListener("click", savePosition, { capture: true });
    return () => removeEventListener("click", savePosition, { capture: true });
  }, [isLoaded]);
}
