import type { BodyTable, Columns } from "./body-table.ts";
import { requireFinite, requireFraction, requireNonNegative, requirePositive } from "./validation.ts";

/** A disc as it is now: a copy, which later steps don't change. */
export interface Disc {
  x: number;
  y: number;
  /** The position before the last step, for interpolating between steps. */
  lastX: number;
  lastY: number;
  /** Units per second. A kinematic disc reports its mean velocity over the last step. */
  vx: number;
  vy: number;
  /**
   * Angular velocity in radians per second, from x toward y, and the angle turned so far. Only the `contact`
   * solver rotates discs.
   */
  spin: number;
  angle: number;
  radius: number;
  /** Defaults to the disc's area. */
  mass: number;
  /** The fraction of the closing speed that a bounce returns. Defaults to 1. A pair uses the lower value. */
  restitution: number;
  /** Defaults to 0. A pair uses the geometric mean. The `exact` solver ignores it. */
  friction: number;
  /** Linear damping: the rate at which speed decays, per second. Defaults to 0. */
  drag: number;
  /** Moved only by `moveTo`, as if infinitely heavy. It passes through walls and other kinematic discs. */
  kinematic: boolean;
  /** A kinematic disc that blocks nothing, and reports each disc that starts to touch it. */
  sensor: boolean;
}

/** What `addDisc` takes. */
export type DiscOptions = Pick<Disc, "x" | "y" | "radius"> & Partial<Omit<Disc, "lastX" | "lastY">>;

/** What `setDisc` takes. */
export type DiscChanges = Partial<DiscOptions>;

/** Every disc's values, in rows `0` to `count - 1`. Read-only, and valid only until the world changes. */
export interface DiscArrays
  extends Columns<"x" | "y" | "lastX" | "lastY" | "vx" | "vy" | "spin" | "angle" | "radius" | "mass"> {
  readonly count: number;
}

// The values of the `kind` column.
export const DYNAMIC = 0;
export const KINEMATIC = 1;
export const SENSOR = 2;

/** The columns, in the order in which snapshots store them. */
export const DISC_FIELDS = [
  "x",
  "y",
  "lastX",
  "lastY",
  // A kinematic disc's target: its position after the next step.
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
export type DiscTable = BodyTable<DiscField>;

/** Checks a disc's options and fills in the defaults. */
export function createDiscRow(options: DiscOptions): Record<DiscField, number> {
  const x = requireFinite("x", options.x);
  const y = requireFinite("y", options.y);
  const radius = requirePositive("radius", options.radius);
  return {
    x,
    y,
    lastX: x,
    lastY: y,
    toX: x,
    toY: y,
    vx: requireFinite("vx", options.vx ?? 0),
    vy: requireFinite("vy", options.vy ?? 0),
    spin: requireFinite("spin", options.spin ?? 0),
    angle: requireFinite("angle", options.angle ?? 0),
    radius,
    mass: requirePositive("mass", options.mass ?? Math.PI * radius * radius),
    restitution: requireFraction("restitution", options.restitution ?? 1),
    friction: requireNonNegative("friction", options.friction ?? 0),
    drag: requireNonNegative("drag", options.drag ?? 0),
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

/**
 * Applies all of the changes, or none if one is invalid. The previous position and a kinematic disc's target
 * are reset only if the position changes.
 */
export function changeDisc(discs: DiscTable, row: number, changes: DiscChanges): void {
  const before = readDisc(discs, row);
  const values = createDiscRow({ ...before, ...changes });
  if (values.x === before.x && values.y === before.y) {
    values.lastX = before.lastX;
    values.lastY = before.lastY;
    if (before.kinematic) {
      values.toX = discs.columns.toX[row];
      values.toY = discs.columns.toY[row];
    }
  }
  const shapeChanged = values.radius !== before.radius || values.kind !== discs.columns.kind[row];
  if (shapeChanged || values.drag !== before.drag) discs.revision++;
  discs.set(row, values);
}
