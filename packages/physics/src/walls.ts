import type { BodyTable, Columns } from "./body-table.ts";
import { requireFinite, requireFraction, requireNonNegative } from "./validation.ts";

/** A straight wall: two-sided, with no thickness and round ends. */
export interface WallOptions {
  x1: number;
  y1: number;
  x2: number;
  y2: number;
  /** Defaults to 1. A pair uses the lower value. */
  restitution?: number;
  /** Defaults to 0. The `exact` solver ignores it. */
  friction?: number;
  /** A line that blocks nothing, and reports each disc that starts to touch it. */
  sensor?: boolean;
}

/** The columns, in the order in which snapshots store them. */
export const WALL_FIELDS = ["x1", "y1", "x2", "y2", "restitution", "friction", "sensor"] as const;

type WallField = (typeof WALL_FIELDS)[number];
export type WallTable = BodyTable<WallField>;

/** Every wall's endpoints, in rows `0` to `count - 1`. Read-only, and valid only until the world changes. */
export interface WallArrays extends Columns<"x1" | "y1" | "x2" | "y2"> {
  readonly count: number;
}

/** Checks a wall's options and fills in the defaults. */
export function createWallRow(options: WallOptions): Record<WallField, number> {
  return {
    x1: requireFinite("x1", options.x1),
    y1: requireFinite("y1", options.y1),
    x2: requireFinite("x2", options.x2),
    y2: requireFinite("y2", options.y2),
    restitution: requireFraction("restitution", options.restitution ?? 1),
    friction: requireNonNegative("friction", options.friction ?? 0),
    sensor: options.sensor ? 1 : 0,
  };
}
