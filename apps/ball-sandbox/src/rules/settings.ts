import { within } from "@carom/engine";
import type { Solver } from "@carom/physics";
import * as v from "valibot";

/** What a person can turn, besides the number of balls. */
export interface Settings {
  /** In Earth's gravities. */
  gravity: number;
  restitution: number;
  friction: number;
  /** Multiplies every ball's radius, and leaves its mass. */
  size: number;
  /** Simulated seconds to a real one. */
  pace: number;
}

export const RANGES = {
  gravity: [0, 3],
  restitution: [0, 1],
  friction: [0, 1],
  size: [0.25, 2],
  pace: [0.05, 4],
} as const satisfies Record<keyof Settings, readonly [number, number]>;

export const PLAIN: Settings = { gravity: 0, restitution: 1, friction: 0, size: 1, pace: 1 };

/** Units a second squared. A unit is a centimetre. */
export const EARTH = 981;
export const MAX_GAS = 100_000;
export const MAX_PILE = 20_000;

export const settingsSchema = v.object({
  gravity: within(...RANGES.gravity),
  restitution: within(...RANGES.restitution),
  friction: within(...RANGES.friction),
  size: within(...RANGES.size),
  pace: within(...RANGES.pace),
});

/** Balls that can come to rest on each other, or that rub, need their contacts solved together. */
export function solverFor({ gravity, restitution, friction }: Settings): Solver {
  return friction === 0 && (restitution === 1 || gravity === 0) ? "exact" : "contact";
}

/** Only weightless, elastic and smooth balls stay spread out, which is what makes a gas cheap. */
export function mostBalls({ gravity, restitution, friction }: Settings): number {
  return gravity === 0 && restitution === 1 && friction === 0 ? MAX_GAS : MAX_PILE;
}
