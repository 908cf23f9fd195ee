import { daySchema, type Schema } from "@carom/engine";
import type { Run } from "@carom/scoring";
import type { StoredRun } from "@carom/scoring/store";
import * as v from "valibot";
import { toBase64 } from "../files/base64.ts";
import { runIdSchema } from "./run-info.ts";

/** A stored run as JSON can hold it, with its recording in base64. */
export type SerializedRun = Run & { recording?: string };

const finite = v.pipe(v.number(), v.finite());
/** The schema fields of a run that was not played online, to spread into an object schema. */
export const SERIALIZED_RUN_FIELDS = {
  id: runIdSchema,
  game: v.string(),
  version: finite,
  mode: v.optional(v.string()),
  board: v.optional(v.pipe(v.string(), v.nonEmpty())),
  day: v.optional(daySchema),
  isLocalDay: v.optional(v.boolean()),
  score: finite,
  unit: v.optional(v.object({ symbol: v.string(), decimals: v.picklist([0, 1, 2, 3, 4, 5, 6]) })),
  incomplete: v.optional(v.boolean()),
  lowerIsBetter: v.optional(v.boolean()),
  winner: v.optional(finite),
  stats: v.optional(v.record(v.string(), finite)),
  owner: v.optional(v.string()),
  durationMs: finite,
  finishedAt: v.pipe(v.number(), v.minValue(0), v.maxValue(1e14)),
  recording: v.optional(v.string()),
};
export const serializedRunSchema: Schema<SerializedRun> = v.object(SERIALIZED_RUN_FIELDS);

export const serializeRun = ({ run, recording }: StoredRun): SerializedRun => ({
  ...run,
  recording: recording && toBase64(recording),
});
