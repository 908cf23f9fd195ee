export {
  /** @deprecated Use `DiscArrays`. */
  type DiscArrays as Discs,
  /** @deprecated Use `DiscBatch`. */
  DiscBatch as Swarm,
} from "./disc-batch.ts";
export {
  /** @deprecated Use `PanZoom`. */
  PanZoom as Lens,
} from "./pan-zoom.ts";
export {
  /** @deprecated Use `applyPopupTransform`. */
  applyPopupTransform as popAt,
} from "./popup-text.ts";
export {
  /** @deprecated Use `prefersReducedMotion`. */
  prefersReducedMotion as prefersCalm,
} from "./reduced-motion.ts";
export {
  /** @deprecated Use `fillRoundedRect`. */
  fillRoundedRect as fillRounded,
  /** @deprecated Use `tracePolyline`. */
  tracePolyline as traceLine,
} from "./shapes.ts";
