export { RunStore, type StorageFault } from "./run-store.ts";
