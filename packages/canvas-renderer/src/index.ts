export { Camera, type Point, type Size, type WorldFrame } from "./camera.ts";
export { Lens } from "./lens.ts";
export { popAt, prefersCalm } from "./motion.ts";
export { type Burst, Particles } from "./particles.ts";
export { fillCircle, fillRounded, strokeCircle, traceLine } from "./shapes.ts";
export { type Paint, Surface, type SurfaceOptions } from "./surface.ts";
export { type Discs, Swarm } from "./swarm.ts";
export { easeIn, easeOut, easeOutBack, lerp, type Tween, Tweens } from "./tweens.ts";
