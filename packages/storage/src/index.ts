export { callServer } from "./api-client/api.ts";
export { ApiError } from "./api-client/api-error.ts";
export { flushOutbox, sendRun } from "./api-client/flush-outbox.ts";
export { canSendRun, clearSendStatus, outbox, sendStatuses } from "./api-client/outbox.ts";
export { type Identity, identity, isKnownToServer, publishedName } from "./api-client/player-identity.ts";
export { findServer, type ServerState, serverState } from "./api-client/server-detection.ts";
export { setIdentity } from "./api-client/set-player-identity.ts";
export { type GameData, type Games, MAX_BACKUP_MB, writeBackup } from "./backup/backup-file.ts";
export { type ImportReport, importBackup, type PreferenceConflict } from "./backup/import-backup.ts";
export { errorMessageOf } from "./error-message.ts";
export { toCsv } from "./files/csv.ts";
export { download } from "./files/download.ts";
export { MAX_LINK_LENGTH, packLink, unpackLink } from "./files/link-data.ts";
export { readDocument, readFile } from "./files/read-file.ts";
export { readStored, storedNames, writeStored } from "./local-storage.ts";
export { Observable } from "./observable.ts";
export { getOnlineIdentity, type OnlineIdentity, setOnlineName } from "./online/online-identity.ts";
export { type FinishedMatch, type MatchRules, storeMatch } from "./online/store-match.ts";
export { Preference } from "./preference.ts";
export { randomId } from "./random-id.ts";
export type { Challenge } from "./runs/challenge.ts";
export { firstAttemptId, recordDailyResults, recordFirstAttempts } from "./runs/daily-attempts.ts";
export { loadRuns, type ScoredGame } from "./runs/history.ts";
export { packChallenge, unpackChallenge } from "./runs/pack-challenge.ts";
export {
  fetchReplay,
  loadReplay,
  parseReplay,
  type Replay,
  readReplayFile,
  replaySchema,
  serializeReplay,
} from "./runs/replays.ts";
export { RUN_INFO_FIELDS, type RunInfo } from "./runs/run-info.ts";
export { loadRunResult, type RunResult, storeFinishedRun } from "./runs/run-result.ts";
export { runStore } from "./runs/run-store-instance.ts";
export { pruneSaves } from "./saves/prune-saves.ts";
export { listSaves, unstoredRunIds } from "./saves/save-list.ts";
export { deleteSave, readSave, type Save, SaveWriter } from "./saves/save-store.ts";
export { recoverOnStartup } from "./startup-recovery.ts";
export { today } from "./today.ts";
