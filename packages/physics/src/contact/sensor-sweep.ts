import type { CollisionLog } from "../collision-log.ts";
import type { DiscTable } from "../discs.ts";
import { TimeOfImpact } from "../exact/time-of-impact.ts";
import { Parabolas } from "../exact/trajectories.ts";
import type { WallTable } from "../walls.ts";

/** Finds sensor touches after a step, along the straight line from a disc's old position to its new one. */
export class SensorSweep {
  /** The disc in row 0, and a round sensor in row 1. */
  readonly parabolas = new Parabolas(2);
  readonly #discs: DiscTable;
  readonly #log: CollisionLog;
  readonly #toi: TimeOfImpact;

  constructor(discs: DiscTable, walls: WallTable, log: CollisionLog) {
    this.#discs = discs;
    this.#log = log;
    this.#toi = new TimeOfImpact(this.parabolas, walls);
  }

  check(disc: number, sensor: number): void {
    const toi = this.#toi;
    this.#loadPath(disc, 0);
    if (sensor >= 0) this.#loadPath(sensor, 1);
    if (!toi.findSensorEntry(0, sensor < 0 ? sensor : 1)) return;
    const { x, y, vx, vy } = this.parabolas;
    const { next } = this.#log;
    next.time = toi.delay;
    next.x = x[0] + vx[0] * toi.delay;
    next.y = y[0] + vy[0] * toi.delay;
    next.nx = toi.nx;
    next.ny = toi.ny;
    next.speed = -toi.normalSpeed;
    this.#log.add(disc, sensor);
  }

  #loadPath(disc: number, row: number): void {
    const { parabolas } = this;
    const { x, y, lastX, lastY, radius } = this.#discs.columns;
    parabolas.x[row] = lastX[disc];
    parabolas.y[row] = lastY[disc];
    parabolas.vx[row] = (x[disc] - lastX[disc]) / parabolas.stepSeconds;
    parabolas.vy[row] = (y[disc] - lastY[disc]) / parabolas.stepSeconds;
    parabolas.radius[row] = radius[disc];
  }
}
