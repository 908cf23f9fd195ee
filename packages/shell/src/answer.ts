import { useEffect, useState } from "react";
import { reasonOf } from "./document.ts";

/** What a component has asked for. It holds neither while it waits. */
export interface Answer<T> {
  value?: T;
  fault?: string;
}

/**
 * Asks whenever `ask` changes, so that must be memoised. An answer to an older question is dropped. A change of
 * `revision` asks the same again, and the last answer stays until the new one comes.
 */
export function useAnswer<T>(ask: () => Promise<T>, revision?: unknown): Answer<T> {
  const [heard, setHeard] = useState<Answer<T> & { ask?: unknown }>({});
  useEffect(() => {
    let wanted = true;
    ask().then(
      (value) => wanted && setHeard({ ask, value }),
      (error: unknown) => wanted && setHeard({ ask, fault: reasonOf(error) }),
    );
    return () => void (wanted = false);
    // oxlint-disable-next-line react/exhaustive-effect-dependencies -- `revision` is there only to ask again
  }, [ask, revision]);
  return heard.ask === ask ? heard : {};
}
