import { useSyncExternalStore } from "react";

function watchAddress(onChange: () => void): () => void {
  addEventListener("hashchange", onChange);
  return () => removeEventListener("hashchange", onChange);
}

/** The parts of the address after `#/<game>/`, for a game with pages of its own. */
export function usePath(): string[] {
  return useSyncExternalStore(watchAddress, () => location.hash)
    .split("/")
    .slice(2);
}
