export type { Handle } from "./body-table.ts";
export type { Collision } from "./collision-log.ts";
export type { Disc, DiscArrays, DiscChanges, DiscOptions } from "./discs.ts";
export type { RayHit } from "./queries.ts";
export { type Circle, circleIn, contains, overlaps, type Point, type Rect, type Shape } from "./shapes.ts";
export type { WallArrays, WallOptions } from "./walls.ts";
export { type Snapshot, type Solver, World, type WorldOptions } from "./world.ts";
