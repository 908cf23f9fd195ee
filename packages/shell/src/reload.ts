const KEY = "carom:reloaded";
const MIN_INTERVAL_MS = 60_000;

/** Reloads after a script has failed to load, which happens once a new version is deployed. False if that was just tried, or the network is down. */
export function reloadOnce(): boolean {
  try {
    if (!navigator.onLine || Date.now() - Number(sessionStorage.getItem(KEY) ?? -Infinity) < MIN_INTERVAL_MS)
      return false;
    sessionStorage.setItem(KEY, String(Date.now()));
  } catch {
    return false;
  }
  location.reload();
  return true;
}

/** Reloads into the newest version. A plain reload would be answered by the old version's service worker. */
export async function reloadToUpdate(): Promise<void> {
  const registration = await navigator.serviceWorker?.getRegistration();
  await registration?.update().catch(() => {});
  const next = registration?.installing ?? registration?.waiting;
  if (!next) {
    location.reload();
    return;
  }
  const proceed = (): void => {
    // oxlint-disable-next-line unicorn/require-post-message-target-origin -- a worker's takes no origin
    if (next.state === "installed") next.postMessage({ type: "SKIP_WAITING" });
    // Only this tab reloads. Another may be in the middle of a game.
    else if (next.state === "activated" || next.state === "redundant") location.reload();
  };
  next.addEventListener("statechange", proceed);
  proceed();
}
