// A strafing target runs left and right round the player, and reverses at random times.
import { clamp, type Random, randomBetween } from "@carom/engine";

export interface StrafeConfig {
  metresPerSecond: number;
  /** The shortest and longest time between two reversals. */
  legMs: readonly [number, number];
  /** How long it takes to brake, and to get back to full speed. */
  rampMs: number;
  /** How far it also floats up and down. */
  bobMetres: number;
}

/** Where a target stands still for an instant. `x` is the yaw from where it appeared, and `ms` the time since. */
interface Reversal {
  ms: number;
  x: number;
}

export interface Strafe {
  rampMs: number;
  /** In order, from the start at 0 ms. After the last, the path is run backward, and then forward again. */
  reversals: readonly Reversal[];
}

/** `left` and `right` bound the yaw from the start. `speed` is in units a millisecond. */
export function planStrafe(
  random: Random,
  { legMs, rampMs }: StrafeConfig,
  { speed, left, right, lengthMs }: { speed: number; left: number; right: number; lengthMs: number },
): Strafe {
  let last: Reversal = { ms: 0, x: 0 };
  const reversals = [last];
  // The first leg more often goes to the side that has more room.
  let direction = randomBetween(random, left, right) < 0 ? -1 : 1;
  while (last.ms <= lengthMs) {
    const x = clamp(last.x + direction * speed * (randomBetween(random, ...legMs) - rampMs), left, right);
    last = { ms: last.ms + Math.abs(x - last.x) / speed + rampMs, x };
    reversals.push(last);
    direction = -direction;
  }
  return { rampMs, reversals };
}

/** The share of a leg that is covered after `ms`, with constant acceleration at both ends. */
function progressOf(ms: number, legMs: number, rampMs: number): number {
  const [braking, cruiseMs] = [legMs - ms, legMs - rampMs];
  if (ms < rampMs) return (ms * ms) / (2 * rampMs * cruiseMs);
  if (braking < rampMs) return 1 - (braking * braking) / (2 * rampMs * cruiseMs);
  return (ms - rampMs / 2) / cruiseMs;
}

/** The yaw from the start, at a time after it. */
export function strafeOffsetAt({ reversals, rampMs }: Strafe, sinceStartMs: number): number {
  const pathMs = reversals[reversals.length - 1].ms;
  const ms = pathMs - Math.abs((Math.max(0, sinceStartMs) % (2 * pathMs)) - pathMs);
  let [low, high] = [0, reversals.length - 1];
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (reversals[middle].ms <= ms) low = middle;
    else high = middle;
  }
  const [from, to] = [reversals[low], reversals[high]];
  const legMs = to.ms - from.ms;
  const progress = progressOf(clamp(ms - from.ms, 0, legMs), legMs, Math.min(rampMs, legMs / 2));
  return from.x + (to.x - from.x) * progress;
}
