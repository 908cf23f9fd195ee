import type { KeyBindings } from "@carom/shell";

export const KEYS: KeyBindings = {
  left0: { label: "Red left", keys: ["KeyA"] },
  right0: { label: "Red right", keys: ["KeyD"] },
  up0: { label: "Red up", keys: ["KeyW"] },
  down0: { label: "Red down", keys: ["KeyS"] },
  left1: { label: "Blue left", keys: ["ArrowLeft"] },
  right1: { label: "Blue right", keys: ["ArrowRight"] },
  up1: { label: "Blue up", keys: ["ArrowUp"] },
  down1: { label: "Blue down", keys: ["ArrowDown"] },
};
