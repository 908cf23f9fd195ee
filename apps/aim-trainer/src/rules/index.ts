import { createRandom, type Random, type Rules } from "@carom/engine";
import * as v from "valibot";
import { findPlace, nextDueMs } from "./spawn.ts";
import { AREAS, judge, type Target } from "./wall.ts";

const whole = v.pipe(v.number(), v.safeInteger());
const setupSchema = v.object({
  mode: v.literal("survival"),
  device: v.optional(v.picklist(["mouse", "touch"]), "mouse"),
});
const commandSchema = v.object({ type: v.literal("shoot"), x: whole, y: whole });

export type Setup = v.InferOutput<typeof setupSchema>;
export type Command = v.InferOutput<typeof commandSchema>;

export interface Drill {
  device: Setup["device"];
  random: Random;
  /** The time of the last step. */
  nowMs: number;
  /** When the next target is due. It is never rounded to steps. */
  dueMs: number;
  /** The live ones, oldest first. */
  targets: Target[];
  score: number;
  shots: number;
  hits: number;
  bullseyes: number;
}

export type DrillEvent =
  | { type: "appeared"; target: Target }
  | { type: "hit"; target: Target; points: number }
  | { type: "missed"; x: number; y: number };

/** This many live targets end the run. */
export const FATAL_TARGETS = 10;
/** From this many on, the player is warned. */
export const DANGER_TARGETS = 7;
const STEP_MS = 4;

const isOver = ({ targets }: Drill): boolean => targets.length >= FATAL_TARGETS;

export const rules: Rules<Setup, Drill, Command, DrillEvent> = {
  id: "aim-trainer",
  version: 1,
  setup: setupSchema,
  command: commandSchema,

  start({ device }, seed) {
    const tallies = { score: 0, shots: 0, hits: 0, bullseyes: 0 };
    return { device, random: createRandom(seed), nowMs: 0, dueMs: nextDueMs(0), targets: [], ...tallies };
  },

  apply(drill, { seat, command: { x, y } }, emit) {
    if (seat !== 0 || isOver(drill)) return false;
    const hit = judge(drill.targets, { x, y });
    drill.shots++;
    if (hit) {
      drill.targets = drill.targets.filter((target) => target !== hit.target);
      drill.score += hit.points;
      drill.hits++;
      if (hit.points === 3) drill.bullseyes++;
    }
    emit(hit ? { type: "hit", ...hit } : { type: "missed", x, y });
    return true;
  },

  clock: {
    stepMs: STEP_MS,
    step(drill, emit) {
      drill.nowMs += STEP_MS;
      const { dueMs } = drill;
      if (dueMs > drill.nowMs) return;
      drill.dueMs = nextDueMs(dueMs);
      const place = findPlace(drill.random, AREAS[drill.device], drill.targets);
      if (!place) return;
      const target = { ...place, dueMs };
      drill.targets.push(target);
      emit({ type: "appeared", target });
    },
  },

  clone: (drill) => ({ ...drill, random: { ...drill.random }, targets: [...drill.targets] }),

  status: (drill) => ({
    score: drill.score,
    over: isOver(drill),
    board: drill.device === "touch" ? "survival-touch" : "survival",
  }),
};
