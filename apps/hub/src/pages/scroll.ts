import { readHistoryState, writeHistoryState } from "@carom/shell";
import { useLayoutEffect } from "react";
import * as v from "valibot";

/** Comes back to where the page was left by a link. The browser can't: the lists are empty when it tries. */
export function useScrollMemory(loaded: boolean): void {
  useLayoutEffect(() => {
    const top = readHistoryState("scroll", v.number());
    if (loaded && top !== undefined) scrollTo({ top });
    const note = (): void => writeHistoryState({ scroll: scrollY });
    addEventListener("click", note, { capture: true });
    return () => removeEventListener("click", note, { capture: true });
  }, [loaded]);
}
