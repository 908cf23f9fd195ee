import { findServer, type ServerState, serverState } from "@carom/storage";
import { useObservable } from "@carom/ui";
import { useEffect } from "react";

/** Whether Carom's server is behind this page. It is checked again when the network comes back. */
export function useServerState(): ServerState {
  useEffect(() => {
    const find = (): void => void findServer();
    find();
    addEventListener("online", find);
    return () => removeEventListener("online", find);
  }, []);
  return useObservable(serverState);
}
