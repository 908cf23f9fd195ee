import type { Online } from "@carom/netplay";
import type { Setup } from "./setup.ts";

/** Both modes deal at random, whatever is on the board, so every racer gets the same pieces. */
export const online: Online<Setup> = {
  kind: "race",
  seats: { min: 2, max: 32 },
  setup: { mode: "classic" },
  setups: [{ mode: "classic" }, { mode: "compact" }],
  limitMs: 3 * 60_000,
  barred: ["undo", "hint"],
};
