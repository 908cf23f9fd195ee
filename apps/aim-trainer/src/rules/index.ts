import { clamp, createRandom, type Emit, integerSchema, type Rules, randomBetween } from "@carom/engine";
import * as v from "valibot";
import { boardOf } from "./boards.ts";
import { copyKeyOf, sampleAim } from "./copied-run-detection.ts";
import { drillConfigOf } from "./drills.ts";
import { pointsFor, scoreOf, WORST_REACTION_MS } from "./scoring.ts";
import { createSetupSchema, type Setup } from "./setup.ts";
import { endTrial, shoot } from "./shooting.ts";
import { createTarget, nextDueMs } from "./spawn.ts";
import { type DrillEvent, type DrillState, isOver, MAX_LOOK_BACK_MS } from "./state.ts";
import { statusOf } from "./status.ts";
import { positionAt } from "./targets.ts";

export * from "./deprecated.ts";
export { online } from "./online.ts";
export type { Setup } from "./setup.ts";
export type { DrillEvent, DrillState } from "./state.ts";
export { positionAt } from "./targets.ts";

/** `seen` is the time of the last frame that was drawn. Without it, that is now. */
const aimFields = { x: integerSchema, y: integerSchema, seen: v.optional(integerSchema) };
const commandSchema = v.variant("type", [
  v.object({ type: v.literal("shoot"), ...aimFields }),
  v.object({ type: v.literal("aim"), ...aimFields }),
  v.object({ type: v.literal("lift") }),
]);
export type Command = v.InferOutput<typeof commandSchema>;

const STEP_MS = 4;
/**
 * An aim is compared with the target's position in the frame that the player saw. A still aim sends no commands,
 * so its frame is taken to be at most this old.
 */
const STILL_AIM_MS = 32;

export function isOnTarget({ aim, targets, nowMs }: DrillState): boolean {
  const seenMs = Math.max(aim?.seenMs ?? 0, nowMs - STILL_AIM_MS);
  return targets.some(
    (target) =>
      aim && pointsFor(positionAt(target, Math.max(seenMs, target.shownMs)), target.radius, aim) > 0,
  );
}

function step(drill: DrillState, emit: Emit<DrillEvent>): void {
  const { plan } = drill;
  const nowMs = (drill.nowMs += STEP_MS);
  for (const target of drill.targets) {
    if (nowMs < (target.goneMs ?? Infinity) + MAX_LOOK_BACK_MS) continue;
    drill.expired++;
    drill.lastExpiryMs = nowMs;
    if (plan.scoring === "reaction") drill.reactions.push(WORST_REACTION_MS);
    endTrial(drill, target, nowMs);
    emit({ type: "expired", target });
  }
  if (plan.scoring === "time on target") {
    sampleAim(drill);
    if (isOnTarget(drill)) drill.onTargetMs += STEP_MS;
    drill.score = scoreOf(drill);
  }

  if (drill.dueMs > nowMs || drill.targets.length >= (plan.count ?? Infinity) || isOver(drill)) return;
  const target = createTarget(drill);
  if (plan.count === undefined) drill.dueMs = nextDueMs(drill.dueMs);
  if (!target) return;
  drill.targets.push(target);
  emit({ type: "appeared", target });
}

export const rules: Rules<Setup, DrillState, Command, DrillEvent> = {
  id: "aim-trainer",
  version: 1,
  setup: createSetupSchema(),
  command: commandSchema,

  start(setup, seed) {
    const [plan, random] = [drillConfigOf(setup), createRandom(seed)];
    return {
      plan,
      device: setup.device,
      board: boardOf(setup),
      random,
      nowMs: 0,
      dueMs: plan.count === undefined ? nextDueMs(0) : randomBetween(random, ...plan.waitMs),
      targets: [],
      aim: setup.device === "mouse" ? { x: 0, y: 0, seenMs: 0 } : undefined,
      path: [{ x: 0, y: 0, seenMs: 0, at: 0 }],
      lastHitMs: 0,
      score: 0,
      fired: 0,
      shots: [],
      trialEndPoints: [],
      aimSample: 1,
      trials: 0,
      expired: 0,
      lastExpiryMs: null,
      reactions: [],
      onTargetMs: 0,
    };
  },

  apply(drill, { at, seat, command }, emit) {
    if (seat !== 0 || isOver(drill)) return false;
    if (command.type === "lift") {
      drill.aim = undefined;
      return true;
    }
    if (command.type === "shoot" && drill.plan.scoring === "time on target") return false;
    const { x, y, seen = at } = command;
    const seenMs = clamp(seen, at - MAX_LOOK_BACK_MS, at);
    if (command.type === "aim" || drill.device === "mouse") drill.aim = { x, y, seenMs };
    drill.path.push({ x, y, seenMs, at });
    if (command.type === "shoot") shoot(drill, { x, y }, at, seenMs, emit);
    return true;
  },

  timeless: (command) => ({ ...command, seen: undefined }),
  copyKey: copyKeyOf,

  clock: { stepMs: STEP_MS, step },

  clone: (drill) => ({
    ...drill,
    random: { ...drill.random },
    targets: [...drill.targets],
    path: [...drill.path],
    shots: [...drill.shots],
    trialEndPoints: [...drill.trialEndPoints],
    reactions: [...drill.reactions],
  }),

  status: statusOf,
};
