import { useSyncExternalStore } from "react";

/** A value with change listeners, such as a `Preference` of @carom/storage. */
export interface Subscribable<T> {
  readonly get: () => T;
  readonly subscribe: (listener: () => void) => () => void;
}

/** The current value. The component renders again when it changes. */
export function useObservable<T>({ subscribe, get }: Subscribable<T>): T {
  return useSyncExternalStore(subscribe, get);
}
