import type { Online } from "@carom/netplay";
import { STANDARD_MODES } from "./boards.ts";
import type { Setup } from "./setup.ts";

/** Every standard drill ends by itself, so a race needs no time limit. */
export const online: Online<Setup> = {
  kind: "race",
  seats: { min: 2, max: 32 },
  setup: { mode: "grid" },
  setups: STANDARD_MODES.map((mode) => ({ mode })),
};
