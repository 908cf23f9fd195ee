import { melody, type Sound } from "@carom/audio";

export const MALLET_HIT: Sound = [
  { wave: "noise", hz: 2400, ms: 35, gain: 0.9 },
  { wave: "triangle", hz: 620, toHz: 380, ms: 70, gain: 0.6 },
];

export const RAIL_HIT: Sound = [
  { wave: "noise", hz: 1100, ms: 40, gain: 0.6 },
  { wave: "sine", hz: 240, toHz: 170, ms: 80, gain: 0.6 },
];

const THUD: Sound = [{ wave: "sine", hz: 150, toHz: 55, ms: 260, gain: 0.8 }];
export const GOAL_FOR: Sound = [
  ...THUD,
  ...melody({ wave: "triangle", hz: 440, ms: 300, gain: 0.3 }, [0, 7, 12], 80),
];
export const GOAL_AGAINST: Sound = [
  ...THUD,
  ...melody({ wave: "triangle", hz: 330, ms: 300, gain: 0.25 }, [0, -5], 130),
];

export const HANDOVER: Sound = [{ wave: "square", hz: 196, ms: 260, gain: 0.12 }];
