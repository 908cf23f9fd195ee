import { Observable } from "@carom/shell";

/** Set when a new version waits: the way to take it. */
export const update = new Observable<(() => void) | undefined>(undefined);

/** Keeps the arcade for offline play. Plain http has no service workers, and plays without. */
export async function goOffline(): Promise<void> {
  const workers = navigator.serviceWorker;
  const registration = await workers?.register("sw.js").catch(() => undefined);
  if (!registration) return;
  const offer = (): void => {
    if (!registration.waiting || !workers.controller) return;
    update.set(() => {
      // Only this tab reloads. Another may be in the middle of a game.
      if (!registration.waiting) location.reload();
      workers.addEventListener("controllerchange", () => location.reload());
      // oxlint-disable-next-line unicorn/require-post-message-target-origin -- a worker's takes no origin
      registration.waiting?.postMessage({ type: "SKIP_WAITING" });
    });
  };
  offer();
  const watch = (): void => registration.installing?.addEventListener("statechange", offer);
  watch();
  registration.addEventListener("updatefound", watch);
  document.addEventListener(
    "visibilitychange",
    () => document.hidden || void registration.update().catch(() => {}),
  );
}
