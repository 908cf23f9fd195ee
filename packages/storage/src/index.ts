export { type GameData, type Games, MAX_BACKUP_MB, writeBackup } from "./backup/backup-file.ts";
export { type ImportReport, importBackup, type PreferenceConflict } from "./backup/import-backup.ts";
export { errorMessageOf } from "./error-message.ts";
export { toCsv } from "./files/csv.ts";
export { download } from "./files/download.ts";
export { MAX_LINK_LENGTH, packLink, unpackLink } from "./files/link-data.ts";
export { readDocument, readFile } from "./files/read-file.ts";
export { readStored, storedNames, writeStored } from "./local-storage.ts";
export { Observable } from "./observable.ts";
export { Preference } from "./preference.ts";
export { randomId } from "./random-id.ts";
export type { Challenge } from "./runs/challenge.ts";
export { packChallenge, unpackChallenge } from "./runs/challenge-link.ts";
export { firstAttemptAt, recordDailyResults, recordFirstAttempts } from "./runs/daily-attempts.ts";
export { loadRuns, type ScoredGame } from "./runs/history.ts";
export {
  fetchReplay,
  loadReplay,
  type Replay,
  readReplay,
  readReplayFile,
  replaySchema,
  writeReplay,
} from "./runs/replays.ts";
export { RUN_INFO_FIELDS, type RunInfo } from "./runs/run-info.ts";
export { loadRunResult, type RunResult, storeFinishedRun } from "./runs/run-result.ts";
export { runStore } from "./runs/run-store.ts";
export { listSaves, unstoredRunIds } from "./saves/save-list.ts";
export { endSave, readSave, type Save, SaveWriter } from "./saves/save-store.ts";
export { endStaleSaves } from "./saves/stale-saves.ts";
export { callServer } from "./server/api.ts";
export { ApiError } from "./server/api-error.ts";
export { flushOutbox, sendRun } from "./server/flush-outbox.ts";
export { type Identity, identity, isKnownToServer, publishedName } from "./server/identity.ts";
export { canSendRun, clearSendStatus, outbox, sendStatuses } from "./server/outbox.ts";
export { findServer, type ServerState, serverState } from "./server/server-state.ts";
export { setIdentity } from "./server/set-identity.ts";
export { today } from "./today.ts";
export { resumeUnfinishedWork } from "./unfinished-work.ts";
