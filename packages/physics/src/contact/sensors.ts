import type { DiscTable } from "../discs.ts";
import type { CollisionLog } from "../events.ts";
import { Approach } from "../exact/approach.ts";
import { Paths, RADIUS, STRIDE, VX, VY, X, Y } from "../exact/paths.ts";
import { grownFloats } from "../grow.ts";
import type { WallTable } from "../walls.ts";

/** Finds sensor touches after the fact, along the straight line from where a disc was to where it is. */
export class SensorCheck {
  readonly paths = new Paths();
  readonly #discs: DiscTable;
  readonly #log: CollisionLog;
  readonly #approach: Approach;

  constructor(discs: DiscTable, walls: WallTable, log: CollisionLog) {
    this.#discs = discs;
    this.#log = log;
    this.#approach = new Approach(this.paths, walls);
    this.paths.now = 0;
  }

  check(disc: number, sensor: number): void {
    const approach = this.#approach;
    this.#trace(disc);
    if (sensor >= 0) this.#trace(sensor);
    approach.begin(disc, sensor);
    if (!approach.findEntry()) return;
    const { data } = this.paths;
    const a = STRIDE * disc;
    const { next } = this.#log;
    next.time = approach.wait;
    next.x = data[a + X] + data[a + VX] * approach.wait;
    next.y = data[a + Y] + data[a + VY] * approach.wait;
    next.nx = approach.nx;
    next.ny = approach.ny;
    next.speed = -approach.speed;
    this.#log.add(disc, sensor);
  }

  #trace(i: number): void {
    const { paths } = this;
    const { x, y, lastX, lastY, radius } = this.#discs.columns;
    const data = (paths.data = grownFloats(paths.data, STRIDE * (i + 1)));
    data[STRIDE * i + X] = lastX[i];
    data[STRIDE * i + Y] = lastY[i];
    data[STRIDE * i + VX] = (x[i] - lastX[i]) / paths.end;
    data[STRIDE * i + VY] = (y[i] - lastY[i]) / paths.end;
    data[STRIDE * i + RADIUS] = radius[i];
  }
}
