import { finite, fraction, notNegative, positive } from "./checks.ts";
import type { Columns, Table } from "./table.ts";

/** A disc as it is now: a copy, which later steps don't change. */
export interface Disc {
  x: number;
  y: number;
  /** Where the last step began, for drawing in between steps. */
  lastX: number;
  lastY: number;
  /** Units a second. A kinematic disc reports its mean velocity over the last step. */
  vx: number;
  vy: number;
  /** Radians a second from x toward y, and what that has added up to. Only the `contact` solver turns discs. */
  spin: number;
  angle: number;
  radius: number;
  /** The disc's area unless given. */
  mass: number;
  /** The share of approach speed that a bounce gives back, 1 unless given. A pair takes the lower. */
  restitution: number;
  /** 0 unless given. A pair takes the geometric mean. The `exact` solver's discs are smooth and ignore it. */
  friction: number;
  /** The rate at which speed decays, per second. 0 unless given. */
  drag: number;
  /** Moved only by `moveTo`, as if infinitely heavy. It passes through walls and other kinematic discs. */
  kinematic: boolean;
  /** A kinematic disc that deflects nothing, and reports the discs that come to touch it. */
  sensor: boolean;
}

/** What `addDisc` takes. */
export type DiscOptions = Pick<Disc, "x" | "y" | "radius"> & Partial<Omit<Disc, "lastX" | "lastY">>;

/** What `setDisc` takes. */
export type DiscChanges = Partial<DiscOptions>;

/** Every disc's values, in rows `0` to `count - 1`. Read them afresh after any change, and never write. */
export interface DiscArrays
  extends Columns<"x" | "y" | "lastX" | "lastY" | "vx" | "vy" | "spin" | "angle" | "radius" | "mass"> {
  readonly count: number;
}

export const DYNAMIC = 0;
export const KINEMATIC = 1;
export const SENSOR = 2;

export const DISC_FIELDS = [
  "x",
  "y",
  "lastX",
  "lastY",
  // Where a kinematic disc is to be after the next step.
  "toX",
  "toY",
  "vx",
  "vy",
  "spin",
  "angle",
  "radius",
  "mass",
  "restitution",
  "friction",
  "drag",
  "kind",
] as const;

type DiscField = (typeof DISC_FIELDS)[number];
export type DiscTable = Table<DiscField>;

/** Checks a disc's options and fills in the defaults. */
export function discRow(options: DiscOptions): Record<DiscField, number> {
  const x = finite("x", options.x);
  const y = finite("y", options.y);
  const radius = positive("radius", options.radius);
  return {
    x,
    y,
    lastX: x,
    lastY: y,
    toX: x,
    toY: y,
    vx: finite("vx", options.vx ?? 0),
    vy: finite("vy", options.vy ?? 0),
    spin: finite("spin", options.spin ?? 0),
    angle: finite("angle", options.angle ?? 0),
    radius,
    mass: positive("mass", options.mass ?? Math.PI * radius * radius),
    restitution: fraction("restitution", options.restitution ?? 1),
    friction: notNegative("friction", options.friction ?? 0),
    drag: notNegative("drag", options.drag ?? 0),
    kind: options.sensor ? SENSOR : options.kinematic ? KINEMATIC : DYNAMIC,
  };
}

export function readDisc({ columns }: DiscTable, row: number): Disc {
  return {
    x: columns.x[row],
    y: columns.y[row],
    lastX: columns.lastX[row],
    lastY: columns.lastY[row],
    vx: columns.vx[row],
    vy: columns.vy[row],
    spin: columns.spin[row],
    angle: columns.angle[row],
    radius: columns.radius[row],
    mass: columns.mass[row],
    restitution: columns.restitution[row],
    friction: columns.friction[row],
    drag: columns.drag[row],
    kinematic: columns.kind[row] !== DYNAMIC,
    sensor: columns.kind[row] === SENSOR,
  };
}

/** Applies all of the changes or, if one is bad, none. Only a new place interrupts the disc's motion. */
export function changeDisc(discs: DiscTable, row: number, changes: DiscChanges): void {
  const before = readDisc(discs, row);
  const values = discRow({ ...before, ...changes });
  if (values.x === before.x && values.y === before.y) {
    values.lastX = before.lastX;
    values.lastY = before.lastY;
    if (before.kinematic) {
      values.toX = discs.columns.toX[row];
      values.toY = discs.columns.toY[row];
    }
  }
  const reshaped = values.radius !== before.radius || values.kind !== discs.columns.kind[row];
  if (reshaped || values.drag !== before.drag) discs.revision++;
  discs.set(row, values);
}
