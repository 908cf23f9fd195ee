// What is said about a finished run, on its results and between the runs of a playlist.
import type { Standing } from "@carom/scoring";
import type { StorageErrorCode } from "@carom/scoring/store";
import { formatCount } from "@carom/ui";
import { m } from "#messages";

export const STORAGE_ERRORS: Record<StorageErrorCode, () => string> = {
  full: m.result_storage_full,
  unavailable: m.result_storage_blocked,
  outdated: m.result_storage_outdated,
};

export function rankText({ rank, history }: Standing): string {
  if (history.length === 1) return m.first_run();
  const count = formatCount(history.length);
  return rank === 1 ? m.best_of_runs({ count }) : m.rank_of_runs({ rank, count });
}
