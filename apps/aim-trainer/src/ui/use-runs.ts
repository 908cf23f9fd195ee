import type { Run } from "@carom/scoring";
import { loadRuns } from "@carom/storage";
import { useAsync } from "@carom/ui";
import { useEffect, useState } from "react";
import { modes } from "../modes.ts";
import { rules } from "../rules/index.ts";

const load = (): Promise<Run[]> => loadRuns({ id: rules.id, modes });

/** The stored runs, oldest first, once they are loaded. They are read again when the player comes back from another tab. */
export function useRuns(): Run[] | undefined {
  const [visits, setVisits] = useState(0);
  useEffect(() => {
    const countVisit = (): void => setVisits((count) => count + 1);
    addEventListener("focus", countVisit);
    return () => removeEventListener("focus", countVisit);
  }, []);
  return useAsync(load, visits).value;
}
