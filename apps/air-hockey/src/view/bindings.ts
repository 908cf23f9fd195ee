import type { KeyBindings } from "@carom/shell";
import { m } from "#messages";

export const defaultKeys = (): KeyBindings => ({
  left0: { label: m.key_red_left(), keys: ["KeyA"] },
  right0: { label: m.key_red_right(), keys: ["KeyD"] },
  up0: { label: m.key_red_up(), keys: ["KeyW"] },
  down0: { label: m.key_red_down(), keys: ["KeyS"] },
  left1: { label: m.key_blue_left(), keys: ["ArrowLeft"] },
  right1: { label: m.key_blue_right(), keys: ["ArrowRight"] },
  up1: { label: m.key_blue_up(), keys: ["ArrowUp"] },
  down1: { label: m.key_blue_down(), keys: ["ArrowDown"] },
});
