// A routine is a named list of drills, each with a number of repeats.
import { integerSchema, type Schema } from "@carom/engine";
import * as v from "valibot";
import { SKILL_MODES, type Skill, STANDARD_MODES } from "../rules/boards.ts";
import { drillConfigOf } from "../rules/drills.ts";
import { nameSchema } from "../rules/setup.ts";
import { type NamedDrill, namedDrillOf } from "../saved-drills.ts";

/** The drills that a routine may have, beside named custom ones. All have a board, so the summary can compare them. */
export const ROUTINE_MODES = [...SKILL_MODES, ...STANDARD_MODES] as const;
export const MAX_STEPS = 30;
export const MAX_REPEATS = 20;

/** A custom drill is held whole, so that a routine's link works for someone who doesn't have it. */
export type Drill = { mode: Skill | (typeof STANDARD_MODES)[number] } | NamedDrill;

export interface Step {
  drill: Drill;
  repeats: number;
}

export interface Routine {
  name: string;
  steps: Step[];
}

const namedDrillSchema = v.pipe(
  v.unknown(),
  v.transform(namedDrillOf),
  v.nonOptional(v.custom<NamedDrill | undefined>(() => true)),
);

export const stepSchema: Schema<Step> = v.object({
  drill: v.union(
    [v.object({ mode: v.picklist(ROUTINE_MODES) }), namedDrillSchema],
    "It is no drill of this game",
  ),
  repeats: v.pipe(integerSchema, v.minValue(1), v.maxValue(MAX_REPEATS)),
});

export const routineSchema: Schema<Routine> = v.object({
  name: nameSchema,
  steps: v.pipe(v.array(stepSchema), v.nonEmpty(), v.maxLength(MAX_STEPS)),
});

/** One drill for each run. */
export const drillsOf = ({ steps }: Pick<Routine, "steps">): Drill[] =>
  steps.flatMap(({ drill, repeats }) => Array.from({ length: repeats }, () => drill));

/** How long the drills with no fixed length usually take. */
const USUAL_MS: Partial<Record<Drill["mode"], number>> = {
  survival: 45_000,
  reaction: 25_000,
  fitts: 45_000,
};
/** The 3 s of countdown before a run, and the 3.5 s from its end to the next. */
const OVERHEAD_MS = 6500;

export function minutesOf(routine: Pick<Routine, "steps">): number {
  const lengthOf = (drill: Drill): number =>
    USUAL_MS[drill.mode] ?? drillConfigOf({ ...drill, device: "mouse" }).lengthMs ?? 0;
  const ms = drillsOf(routine).reduce((total, drill) => total + lengthOf(drill) + OVERHEAD_MS, 0);
  return Math.max(1, Math.round(ms / 60_000));
}

export const needsMouse = ({ steps }: Pick<Routine, "steps">): boolean =>
  steps.some(({ drill }) => drillConfigOf({ ...drill, device: "mouse" }).room !== undefined);
