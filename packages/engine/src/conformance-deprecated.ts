export type {
  /** @deprecated Use `ConformanceOptions`. */
  ConformanceOptions as Trial,
  /** @deprecated Use `GoldenRun`. */
  GoldenRun as Golden,
  /** @deprecated Use `PlayScript`. */
  PlayScript as Script,
} from "./conformance-options.ts";
