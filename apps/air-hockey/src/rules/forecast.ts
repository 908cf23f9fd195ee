import { type Handle, type Point, World } from "@carom/physics";
import { addPuck, buildTable, type Seat } from "./table.ts";

export interface Puck extends Point {
  vx: number;
  vy: number;
}

export const FORECAST_STEP_MS = 10;

/** Where a puck goes if no mallet touches it. */
export interface Course {
  /** One for each forecast step, from the present on. */
  path: Puck[];
  /** Whose goal it ends in, if any. */
  into?: Seat;
}

/** An empty table on which to play a puck's future, with the match's own rails, corners and posts. */
export class Forecaster {
  readonly #world = new World();
  readonly #goals: Handle[] = buildTable(this.#world);
  readonly #puck = addPuck(this.#world, { x: 0, y: 0 });

  follow({ x, y, vx, vy }: Puck, ms: number): Course {
    const world = this.#world;
    const path: Puck[] = [{ x, y, vx, vy }];
    world.setDisc(this.#puck, path[0]);
    while (path.length * FORECAST_STEP_MS <= ms) {
      world.step(FORECAST_STEP_MS / 1000);
      path.push(world.disc(this.#puck));
      for (const { other } of world.collisionCount > 0 ? world.collisions() : []) {
        if (this.#goals.includes(other)) return { path, into: other === this.#goals[0] ? 0 : 1 };
      }
    }
    return { path };
  }
}

/** The puck so long after a course begins. It waits at the course's end. */
export function puckAt({ path }: Course, ms: number): Puck {
  const step = Math.min(path.length - 1, Math.floor(ms / FORECAST_STEP_MS));
  const { x, y, vx, vy } = path[step];
  const seconds = Math.min(FORECAST_STEP_MS, ms - step * FORECAST_STEP_MS) / 1000;
  return { x: x + vx * seconds, y: y + vy * seconds, vx, vy };
}
