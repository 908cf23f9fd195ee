import { Preference } from "@carom/storage";
import * as v from "valibot";

export const vibration: Preference<boolean> = new Preference("block-puzzle:vibration", v.boolean(), true);

/** Safari and desktop Firefox have no vibration. */
export const canVibrate = (): boolean => "vibrate" in navigator;

/** `pattern` is times on and off, in milliseconds. A browser refuses it until the player has touched the page. */
export function vibrate(pattern: number[]): void {
  if (vibration.get() && canVibrate() && navigator.userActivation.hasBeenActive) navigator.vibrate(pattern);
}
