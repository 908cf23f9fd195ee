import { melody, type Sound } from "@carom/audio";

export const LIFT_SOUND: Sound = [{ wave: "sine", hz: 420, toHz: 620, ms: 60, gain: 0.18 }];
export const RETURN_SOUND: Sound = [{ wave: "sine", hz: 330, toHz: 210, ms: 120, gain: 0.2 }];
export const PLACE_SOUND: Sound = [
  { wave: "triangle", hz: 220, toHz: 130, ms: 90, gain: 0.6 },
  { wave: "noise", hz: 1400, ms: 25, gain: 0.35 },
];
export const GAME_OVER_SOUND: Sound = melody(
  { wave: "triangle", hz: 330, ms: 420, gain: 0.28 },
  [0, -3, -8],
  170,
);

const PENTATONIC = [0, 4, 7, 9, 12, 16, 19, 21, 24];

/** Rising notes: more of them the more regions clear, and starting higher in a streak. */
export function clearSoundOf(regions: number, streak: number): Sound {
  return melody(
    { wave: "triangle", hz: 523 * 1.122 ** Math.min(5, streak - 1), ms: 260, gain: 0.3 },
    PENTATONIC.slice(0, 1 + 2 * regions),
    55,
  );
}
