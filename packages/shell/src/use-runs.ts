import type { Run } from "@carom/scoring";
import { loadRuns, type ScoredGame } from "@carom/storage";
import { useAsync } from "@carom/ui";
import { useCallback, useEffect, useState } from "react";

/** A game's stored runs, oldest first, once they are loaded. They are read again when the player comes back from another tab. */
export function useRuns(game: ScoredGame): Run[] | undefined {
  const [visits, setVisits] = useState(0);
  useEffect(() => {
    const countVisit = (): void => setVisits((count) => count + 1);
    addEventListener("focus", countVisit);
    return () => removeEventListener("focus", countVisit);
  }, []);
  return useAsync(
    useCallback(() => loadRuns(game), [game]),
    visits,
  ).value;
}
