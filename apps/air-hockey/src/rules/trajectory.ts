import { type Handle, type Point, World } from "@carom/physics";
import { addPuck, buildTable, type Seat, type Table } from "./table.ts";

export interface PuckState extends Point {
  vx: number;
  vy: number;
}

export const TRAJECTORY_STEP_MS = 10;

/** Where a puck goes if no mallet touches it. */
export interface Trajectory {
  /** The puck at each `TRAJECTORY_STEP_MS`, starting now. */
  path: PuckState[];
  /** The seat whose goal the puck enters, if any. */
  goalSeat?: Seat;
}

/** Predicts the puck's path by simulating it on a copy of the table that has no mallets. */
export class TrajectoryPredictor {
  readonly #world = new World();
  readonly #goals: Handle[];
  readonly #puck: Handle;

  constructor(table?: Table) {
    this.#goals = buildTable(this.#world, table);
    this.#puck = addPuck(this.#world, { x: 0, y: 0 });
  }

  predict({ x, y, vx, vy }: PuckState, ms: number): Trajectory {
    const world = this.#world;
    const path: PuckState[] = [{ x, y, vx, vy }];
    world.setDisc(this.#puck, path[0]);
    while (path.length * TRAJECTORY_STEP_MS <= ms) {
      world.step(TRAJECTORY_STEP_MS / 1000);
      path.push(world.disc(this.#puck));
      for (const { other } of world.collisionCount > 0 ? world.collisions() : []) {
        if (this.#goals.includes(other)) return { path, goalSeat: other === this.#goals[0] ? 0 : 1 };
      }
    }
    return { path };
  }
}

/** The puck `ms` after the start of a trajectory. Past the end, it stays one step beyond the last point. */
export function puckAt({ path }: Trajectory, ms: number): PuckState {
  const step = Math.min(path.length - 1, Math.floor(ms / TRAJECTORY_STEP_MS));
  const { x, y, vx, vy } = path[step];
  const seconds = Math.min(TRAJECTORY_STEP_MS, ms - step * TRAJECTORY_STEP_MS) / 1000;
  return { x: x + vx * seconds, y: y + vy * seconds, vx, vy };
}
