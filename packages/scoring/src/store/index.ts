export * from "./deprecated.ts";
export { RECORDINGS_KEPT, RunStore, type StorageErrorCode, type StoredRun } from "./run-store.ts";
