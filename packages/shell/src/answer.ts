import { useEffect, useState } from "react";
import { reasonOf } from "./document.ts";

/** What a component has asked for. It holds neither while it waits. */
export interface Answer<T> {
  value?: T;
  fault?: string;
}

/** Asks whenever `ask` changes, so that must be memoised. An answer to an older question is dropped. */
export function useAnswer<T>(ask: () => Promise<T>): Answer<T> {
  const [heard, setHeard] = useState<Answer<T> & { ask?: unknown }>({});
  useEffect(() => {
    let wanted = true;
    ask().then(
      (value) => wanted && setHeard({ ask, value }),
      (error: unknown) => wanted && setHeard({ ask, fault: reasonOf(error) }),
    );
    return () => void (wanted = false);
  }, [ask]);
  return heard.ask === ask ? heard : {};
}
