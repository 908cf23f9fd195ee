import { randomId } from "@carom/storage";

const NAME = "carom:seat-key:1";

function load(): string {
  const fresh = randomId();
  try {
    const key = sessionStorage.getItem(NAME) ?? fresh;
    sessionStorage.setItem(NAME, key);
    return key;
  } catch {
    return fresh;
  }
}

/** This tab's secret, which gets it its seat back after a reload. */
export const SEAT_KEY: string = load();
