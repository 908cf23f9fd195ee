import { Session } from "@carom/engine";
import { overlaps } from "@carom/physics";
import { rules, type Sandbox } from "./index.ts";
import { totalsOf } from "./measurements.ts";
import { sceneDataOf } from "./scene-conversion.ts";
import type { Ball, SceneId } from "./scene-data.ts";

export const startSession = (mode: SceneId = "classic", seed = 1) => new Session(rules, { mode }, seed);

export const ballsIn = ({ state }: { state: Sandbox }): Ball[] => sceneDataOf(state).balls;

export const speedOf = ({ vx, vy }: Ball) => Math.hypot(vx, vy);

export const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;

export function energyOf({ state }: { state: Sandbox }) {
  const { kinetic, potential } = totalsOf(state);
  return kinetic + potential;
}

export const anyOverlap = (balls: Ball[]) =>
  balls.some((ball, k) => balls.slice(0, k).some((other) => overlaps(ball, other)));
