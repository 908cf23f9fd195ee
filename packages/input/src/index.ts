export { Actions, type ActionsOptions, type Binding } from "./actions.ts";
export { type Point, toElementPoint } from "./coordinates.ts";
export * from "./deprecated.ts";
export { type DragOptions, watchDrags } from "./drags.ts";
export type { PadControl } from "./gamepads.ts";
export { PointerLock, type PointerLockOptions } from "./pointer-lock.ts";
export { type Pointer, type PointerOptions, watchPointers } from "./pointers.ts";
export { watchWheel } from "./wheel.ts";
