import { finite, fraction, notNegative } from "./checks.ts";
import type { Columns, Table } from "./table.ts";

/** A straight wall: two-sided, with no thickness and round ends. */
export interface WallOptions {
  x1: number;
  y1: number;
  x2: number;
  y2: number;
  /** 1 unless given. A pair takes the lower. */
  restitution?: number;
  /** 0 unless given. The `exact` solver ignores it. */
  friction?: number;
  /** A line that deflects nothing, and reports the discs that come to touch it. */
  sensor?: boolean;
}

export const WALL_FIELDS = ["x1", "y1", "x2", "y2", "restitution", "friction", "sensor"] as const;

type WallField = (typeof WALL_FIELDS)[number];
export type WallTable = Table<WallField>;

/** Every wall's ends, in rows `0` to `count - 1`. Read them afresh after any change, and never write. */
export interface WallArrays extends Columns<"x1" | "y1" | "x2" | "y2"> {
  readonly count: number;
}

/** Checks a wall's options and fills in the defaults. */
export function wallRow(options: WallOptions): Record<WallField, number> {
  return {
    x1: finite("x1", options.x1),
    y1: finite("y1", options.y1),
    x2: finite("x2", options.x2),
    y2: finite("y2", options.y2),
    restitution: fraction("restitution", options.restitution ?? 1),
    friction: notNegative("friction", options.friction ?? 0),
    sensor: options.sensor ? 1 : 0,
  };
}
