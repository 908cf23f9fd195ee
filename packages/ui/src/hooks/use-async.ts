import { useEffect, useState } from "react";

/** The result of an asynchronous call. Both fields are undefined while it is pending. */
export interface AsyncResult<T> {
  value?: T;
  error?: unknown;
}

/**
 * Calls `load` whenever it changes, so it must be memoised. The result of an older call is dropped. A change of
 * `revision` calls the same function again, and the last result stays until the new one arrives.
 */
export function useAsync<T>(load: () => Promise<T>, revision?: unknown): AsyncResult<T> {
  const [result, setResult] = useState<AsyncResult<T> & { load?: unknown }>({});
  useEffect(() => {
    let isCurrent = true;
    load().then(
      (value) => isCurrent && setResult({ load, value }),
      (error: unknown) => isCurrent && setResult({ load, error }),
    );
    return () => void (isCurrent = false);
    // oxlint-disable-next-line react/exhaustive-effect-dependencies -- `revision` is there only to load again
  }, [load, revision]);
  return result.load === load ? result : {};
}
