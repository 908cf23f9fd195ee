import type { Keys } from "@carom/shell";

export const KEYS: Keys = { restart: { label: "Restart", keys: ["KeyR"] } };
