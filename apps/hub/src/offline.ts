import { Observable } from "@carom/storage";

/** Whether a new version waits. */
export const updateReady = new Observable(false);

/** Keeps the arcade for offline play. Plain http has no service workers, and plays without. */
export async function goOffline(): Promise<void> {
  const workers = navigator.serviceWorker;
  const registration = await workers?.register("sw.js").catch(() => undefined);
  if (!registration) return;
  const offer = (): void => {
    if (registration.waiting && workers.controller) updateReady.set(true);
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
