import { melody, type Sound, Speaker } from "@carom/audio";
import * as v from "valibot";
import { Preference } from "../preference.ts";

export const muted: Preference<boolean> = new Preference("muted", v.boolean(), false);
export const volume: Preference<number> = new Preference(
  "volume",
  v.pipe(v.number(), v.minValue(0), v.maxValue(1)),
  1,
);

/** Plays sounds as loud as the player wants them, until `signal` is aborted. */
export function playerOfSounds(signal: AbortSignal): Speaker["play"] {
  const speaker = new Speaker(signal);
  return (sound, options) => {
    speaker.muted = muted.get();
    speaker.play(sound, { ...options, volume: Math.min(1, options?.volume ?? 1) * volume.get() });
  };
}

export const COUNT: Sound = [{ wave: "sine", hz: 520, ms: 140, gain: 0.25 }];
export const GO: Sound = [{ wave: "sine", hz: 1040, ms: 260, gain: 0.25 }];
export const NEW_BEST: Sound = melody(
  { wave: "triangle", hz: 523, ms: 380, gain: 0.3 },
  [0, 4, 7, 12, 16],
  85,
);
