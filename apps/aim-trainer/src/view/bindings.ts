import type { KeyBindings } from "@carom/shell";

export const KEYS: KeyBindings = { restart: { label: "Restart", keys: ["KeyR"] } };
