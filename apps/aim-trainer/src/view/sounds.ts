import { melody, type Sound } from "@carom/audio";

export const APPEAR: Sound = [{ wave: "sine", hz: 300, toHz: 380, ms: 50, gain: 0.08 }];
export const HIT: Sound = [
  { wave: "sine", hz: 660, toHz: 700, ms: 130, gain: 0.4 },
  { wave: "noise", hz: 3200, ms: 25, gain: 0.4 },
];
export const DAMAGE: Sound = [{ wave: "triangle", hz: 520, ms: 35, gain: 0.14 }];
export const MISS: Sound = [{ wave: "noise", hz: 420, toHz: 200, ms: 80, gain: 0.6 }];
export const WARNING: Sound = [{ wave: "square", hz: 196, ms: 110, gain: 0.08 }];
export const GAME_OVER: Sound = melody({ wave: "sawtooth", hz: 220, ms: 360, gain: 0.12 }, [0, -4, -12], 140);
