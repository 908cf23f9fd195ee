import { RunStore } from "@carom/scoring/store";

/** The page's one store of runs, so that those it could only keep in memory outlive their game's screen. */
export const runStore: RunStore = new RunStore();
