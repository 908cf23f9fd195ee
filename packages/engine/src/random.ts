import { length } from "./maths.ts";

/** A seeded generator. It is plain data, so that it is copied and compared with the state that holds it. */
export interface Random {
  counter: number;
}

function mixBits(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
  return (bits ^ (bits >>> 15)) >>> 0;
}

/** A generator whose numbers follow from the low 32 bits of `seed`. */
export function createRandom(seed: number): Random {
  return { counter: mixBits(seed) };
}

/** The next number, from 0 up to but not including 1. The method is SplitMix32. */
export function randomFloat(random: Random): number {
  random.counter = (random.counter + 0x9e3779b9) >>> 0;
  return mixBits(random.counter) / 0x1_0000_0000;
}

/** A number from `low` up to `high`. */
export function randomBetween(random: Random, low: number, high: number): number {
  return low + (high - low) * randomFloat(random);
}

/** A whole number from 0 to `count - 1`. */
export function randomIntBelow(random: Random, count: number): number {
  return Math.floor(count * randomFloat(random));
}

/** A unit vector with every direction equally likely: a point in the unit circle, pushed out to its edge. */
export function randomDirection(random: Random): { x: number; y: number } {
  for (;;) {
    const x = randomBetween(random, -1, 1);
    const y = randomBetween(random, -1, 1);
    const distance = length(x, y);
    if (distance > 0 && distance <= 1) return { x: x / distance, y: y / distance };
  }
}
