export type { Disc, DiscArrays, DiscChanges, DiscOptions } from "./discs.ts";
export type { Collision } from "./events.ts";
export { type Circle, circleIn, contains, overlaps, type Point, type Rect, type Shape } from "./shapes.ts";
export type { Handle } from "./table.ts";
export type { WallOptions } from "./walls.ts";
export { type Snapshot, World, type WorldOptions } from "./world.ts";
