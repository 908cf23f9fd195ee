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

/** A thump under a big move, the deeper and longer the bigger it is. */
export const thumpOf = (strength: number): Sound => [
  { wave: "sine", hz: 150, toHz: 70 - 6 * strength, ms: 90 * strength, gain: 0.15 * strength },
];
export const GEM_SOUND: Sound = melody({ wave: "sine", hz: 1320, ms: 180, gain: 0.2 }, [0, 7], 70);
export const ICE_SOUND: Sound = [{ wave: "noise", hz: 5200, toHz: 2400, ms: 140, gain: 0.45 }];
export const FANFARE: Sound = melody(
  { wave: "triangle", hz: 392, ms: 520, gain: 0.26 },
  [0, 4, 7, 12, 16, 19, 24],
  85,
);
