export {
  /** @deprecated Use `toElementPoint`. */
  toElementPoint as pointIn,
} from "./coordinates.ts";
