import type { World } from "@carom/physics";

/** The balls' kinetic energy, which collisions keep and only a hand changes, and the highest speed. */
export function measure(world: World): { energy: number; topSpeed: number } {
  const { count, vx, vy, mass } = world.discs;
  let energy = 0;
  let most = 0;
  for (let i = 0; i < count; i++) {
    const squared = vx[i] * vx[i] + vy[i] * vy[i];
    energy += (mass[i] * squared) / 2;
    most = Math.max(most, squared);
  }
  return { energy, topSpeed: Math.sqrt(most) };
}
