export type {
  /** @deprecated Use `StorageErrorCode`. */
  StorageErrorCode as StorageFault,
} from "./run-store.ts";
