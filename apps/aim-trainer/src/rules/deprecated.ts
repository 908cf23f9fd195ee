export type {
  /** @deprecated Use `DrillState`. */
  DrillState as Drill,
} from "./state.ts";
export {
  /** @deprecated Use `positionAt`. */
  positionAt as placeAt,
} from "./targets.ts";
