export { Camera, type Point, type Size, type WorldFrame } from "./camera.ts";
export * from "./deprecated.ts";
export { type DiscArrays, DiscBatch } from "./disc-batch.ts";
export { applyPopupTransform, prefersReducedMotion } from "./motion.ts";
export { PanZoom } from "./pan-zoom.ts";
export { type Burst, Particles } from "./particles.ts";
export { fillCircle, fillRoundedRect, strokeCircle, tracePolyline } from "./shapes.ts";
export { type Paint, Surface, type SurfaceOptions } from "./surface.ts";
export { easeIn, easeOut, easeOutBack, lerp, type Tween, Tweens } from "./tweens.ts";
