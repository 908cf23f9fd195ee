import { exp } from "@carom/engine";
import { ballCount, PEG, type Sandbox } from "./sandbox.ts";
import { EARTH } from "./settings.ts";

/** Sums over all balls. Potential energy counts from the floor, and kinetic energy includes spin. */
export interface Totals {
  kinetic: number;
  potential: number;
  momentumX: number;
  momentumY: number;
}

/** The share of the balls in each band of speed: as counted, and as Maxwell and Boltzmann predict. */
export interface Spread {
  bandWidth: number;
  counted: number[];
  predicted: number[];
}

export const BANDS = 24;
/** The prediction mixes the curves of about this many balls' masses. */
const MASSES_SAMPLED = 200;

export function totalsOf({ world, tints, settings, box }: Sandbox): Totals {
  const { count, handle, y, vx, vy, spin, radius, mass } = world.discs;
  let [kinetic, height, momentumX, momentumY] = [0, 0, 0, 0];
  for (let i = 0; i < count; i++) {
    if (tints[handle[i]] === PEG) continue;
    const rim = spin[i] * radius[i];
    kinetic += (mass[i] * (vx[i] * vx[i] + vy[i] * vy[i] + (rim * rim) / 2)) / 2;
    height += mass[i] * (box.height - y[i]);
    momentumX += mass[i] * vx[i];
    momentumY += mass[i] * vy[i];
  }
  return { kinetic, potential: EARTH * settings.gravity * height, momentumX, momentumY };
}

export function rmsSpeedOf(sandbox: Sandbox): number {
  const { count, vx, vy } = sandbox.world.discs;
  let sum = 0;
  for (let i = 0; i < count; i++) sum += vx[i] * vx[i] + vy[i] * vy[i];
  return Math.sqrt(sum / Math.max(1, ballCount(sandbox)));
}

/**
 * In two dimensions kT is a ball's mean energy of motion, and the share of balls of mass m that are faster
 * than v is exp(-m v² / 2kT).
 */
export function spreadOf(sandbox: Sandbox, bandWidth: number): Spread {
  const { count, handle, vx, vy, mass } = sandbox.world.discs;
  const balls = ballCount(sandbox);
  const stride = Math.ceil(balls / MASSES_SAMPLED);
  const counted = Array.from({ length: BANDS }, () => 0);
  const masses: number[] = [];
  let kT = 0;
  for (let i = 0, seen = 0; i < count; i++) {
    if (sandbox.tints[handle[i]] === PEG) continue;
    const squared = vx[i] * vx[i] + vy[i] * vy[i];
    const band = Math.floor(Math.sqrt(squared) / bandWidth);
    if (band < BANDS) counted[band] += 1 / balls;
    kT += (mass[i] * squared) / (2 * balls);
    if (seen++ % stride === 0) masses.push(mass[i]);
  }
  const faster = Array.from({ length: BANDS + 1 }, (_, edge) => {
    const squared = edge * bandWidth * edge * bandWidth;
    const shares = masses.map((each) => (edge === 0 ? 1 : exp((-each * squared) / (2 * kT))));
    return shares.reduce((sum, share) => sum + share / masses.length, 0);
  });
  return { bandWidth, counted, predicted: counted.map((_, band) => faster[band] - faster[band + 1]) };
}
