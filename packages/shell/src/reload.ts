const KEY = "carom:reloaded";
const ONCE_IN_MS = 60_000;

/** After a new version is deployed, an open page's missing parts are gone. False if a reload has been tried. */
export function reloadOnce(): boolean {
  try {
    if (!navigator.onLine || Date.now() - Number(sessionStorage.getItem(KEY) ?? -Infinity) < ONCE_IN_MS)
      return false;
    sessionStorage.setItem(KEY, String(Date.now()));
  } catch {
    return false;
  }
  location.reload();
  return true;
}
