import { useAsync } from "@carom/ui";
import type { RunHistory } from "./run-history.ts";

/** A download of its own, so that a link straight to a game doesn't load the database code. */
const load = async (): Promise<RunHistory> => (await import("./run-history.ts")).loadRunHistory();

/** The player's finished runs. Undefined while they are loading. */
export const useRunHistory = (): RunHistory | undefined => useAsync(load).value;
