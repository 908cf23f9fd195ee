import type { KeyBindings } from "@carom/shell";
import { m } from "#messages";

export const keyBindings = (): KeyBindings => ({ restart: { label: m.key_restart(), keys: ["KeyR"] } });
