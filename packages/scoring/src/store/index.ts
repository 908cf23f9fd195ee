export { RECORDINGS_KEPT, RunStore, type StorageFault, type StoredRun } from "./run-store.ts";
