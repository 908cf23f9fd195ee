import type { DiscTable } from "../discs.ts";
import type { CollisionLog } from "../events.ts";
import { Approach } from "../exact/approach.ts";
import { Parabolas } from "../exact/paths.ts";
import type { WallTable } from "../walls.ts";

/** Finds sensor touches after the fact, along the straight line from where a disc was to where it is. */
export class SensorCheck {
  /** The disc in row 0, and a round sensor in row 1. */
  readonly paths = new Parabolas(2);
  readonly #discs: DiscTable;
  readonly #log: CollisionLog;
  readonly #approach: Approach;

  constructor(discs: DiscTable, walls: WallTable, log: CollisionLog) {
    this.#discs = discs;
    this.#log = log;
    this.#approach = new Approach(this.paths, walls);
  }

  check(disc: number, sensor: number): void {
    const approach = this.#approach;
    this.#trace(disc, 0);
    if (sensor >= 0) this.#trace(sensor, 1);
    if (!approach.findEntry(0, sensor < 0 ? sensor : 1)) return;
    const { x, y, vx, vy } = this.paths;
    const { next } = this.#log;
    next.time = approach.wait;
    next.x = x[0] + vx[0] * approach.wait;
    next.y = y[0] + vy[0] * approach.wait;
    next.nx = approach.nx;
    next.ny = approach.ny;
    next.speed = -approach.speed;
    this.#log.add(disc, sensor);
  }

  #trace(disc: number, row: number): void {
    const { paths } = this;
    const { x, y, lastX, lastY, radius } = this.#discs.columns;
    paths.x[row] = lastX[disc];
    paths.y[row] = lastY[disc];
    paths.vx[row] = (x[disc] - lastX[disc]) / paths.end;
    paths.vy[row] = (y[disc] - lastY[disc]) / paths.end;
    paths.radius[row] = radius[disc];
  }
}
