import type { Schema } from "@carom/engine";
import * as v from "valibot";
import { type Challenge, challengeSchema } from "./challenge.ts";

/** What is known of a run from its start, apart from its recording. */
export interface RunInfo {
  /** It is saved under this, and its result is stored under it, so it ends once in however many tabs. */
  id: string;
  /** Whether it is unranked whatever its rules say: it came in a link, had a move undone, or repeats a daily. */
  practice: boolean;
  challenge?: Challenge;
}

export const runIdSchema: Schema<string> = v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/));
/** The schema fields of `RunInfo`, to spread into an object schema. */
export const RUN_INFO_FIELDS = {
  id: runIdSchema,
  practice: v.boolean(),
  challenge: v.optional(challengeSchema),
};
