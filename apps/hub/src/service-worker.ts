import { Observable } from "@carom/storage";

/** Whether a new version has been downloaded and is waiting to take over. */
export const updateReady = new Observable(false);

/** Caches the arcade for offline play, and checks for updates. Over plain HTTP there are no service workers, so it does nothing. */
export async function registerServiceWorker(): Promise<void> {
  const workers = navigator.serviceWorker;
  const registration = await workers?.register("sw.js").catch(() => undefined);
  if (!registration) return;
  const announceUpdate = (): void => {
    if (registration.waiting && workers.controller) updateReady.set(true);
  };
  announceUpdate();
  const watchInstall = (): void => registration.installing?.addEventListener("statechange", announceUpdate);
  watchInstall();
  registration.addEventListener("updatefound", watchInstall);
  document.addEventListener(
    "visibilitychange",
    () => document.hidden || void registration.update().catch(() => {}),
  );
}
