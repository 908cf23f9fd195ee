import { clamp, createRandom, type Emit, integerSchema, type Rules, randomBetween } from "@carom/engine";
import * as v from "valibot";
import { boardIdOf, isSkill } from "./boards.ts";
import { copyKeyOf, sampleAim } from "./copied-run-detection.ts";
import { customBoardOf } from "./custom-board.ts";
import { drillConfigOf } from "./drills.ts";
import { fireHeld, shootInRoom, shootTrial, targetAt } from "./room-shooting.ts";
import { createRoomTarget } from "./room-spawn.ts";
import { pointsFor, scoreOf, WORST_REACTION_MS } from "./scoring.ts";
import { shuffleBlocks } from "./sensitivity-trials.ts";
import { createSetupSchema, type Setup } from "./setup.ts";
import { endTrial, shoot } from "./shooting.ts";
import { createTarget, nextDueMs } from "./spawn.ts";
import { type DrillEvent, type DrillState, isOver, MAX_LOOK_BACK_MS, seenMsOf } from "./state.ts";
import { statusOf } from "./status.ts";
import { positionAt } from "./targets.ts";

export * from "./deprecated.ts";
export { online } from "./online.ts";
export type { Setup } from "./setup.ts";
export type { DrillEvent, DrillState } from "./state.ts";
export { positionAt } from "./targets.ts";

/** `seen` is the time of the last frame that was drawn. Without it, that is now. */
const aimFields = { x: integerSchema, y: integerSchema, seen: v.optional(integerSchema) };
/** With held fire, `shoot` pulls the trigger and `lift` releases it. On the wall, `lift` says that the finger is up. */
const commandSchema = v.variant("type", [
  v.object({ type: v.literal("shoot"), ...aimFields }),
  v.object({ type: v.literal("aim"), ...aimFields }),
  v.object({ type: v.literal("lift") }),
]);
export type Command = v.InferOutput<typeof commandSchema>;

const STEP_MS = 4;

/** A daily needs its day, a custom drill a name, and a room drill a mouse. The sensitivity trials have no board. */
function boardOf(setup: Setup): string | undefined {
  if (setup.mode === "custom") return customBoardOf(setup);
  if (setup.mode === "daily") return setup.day && boardIdOf(setup.mode, setup.device, setup.day);
  if (isSkill(setup.mode)) return setup.device === "mouse" ? setup.mode : undefined;
  return setup.mode === "sensitivity" ? undefined : boardIdOf(setup.mode, setup.device);
}

/** Whether the aim is on a target, as that was in the frame that the player saw. */
export function isOnTarget(drill: DrillState): boolean {
  const [{ plan, aim, targets }, seenMs] = [drill, seenMsOf(drill)];
  if (plan.room) return aim !== undefined && targetAt(drill, aim, seenMs) !== undefined;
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
  if (drill.trigger?.isHeld) {
    sampleAim(drill);
    fireHeld(drill, STEP_MS, emit);
  }

  if (drill.dueMs > nowMs || drill.targets.length >= (plan.count ?? Infinity) || isOver(drill)) return;
  const target = plan.room ? createRoomTarget(drill, plan.room) : createTarget(drill);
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
      ...(plan.room?.fire === "held" && { trigger: { isHeld: false, heldMs: 0 } }),
      ...(plan.scoring === "sensitivity trials" && { blockLevels: shuffleBlocks(random) }),
    };
  },

  apply(drill, { at, seat, command }, emit) {
    if (seat !== 0 || isOver(drill)) return false;
    const { plan, trigger } = drill;
    if (command.type === "lift") {
      if (!plan.room) drill.aim = undefined;
      else if (trigger?.isHeld) drill.trigger = { ...trigger, isHeld: false };
      else return false;
      return true;
    }
    if (command.type === "shoot" && plan.scoring === "time on target") return false;
    const { x, y, seen = at } = command;
    const seenMs = clamp(seen, at - MAX_LOOK_BACK_MS, at);
    if (command.type === "aim" || drill.device === "mouse") drill.aim = { x, y, seenMs };
    drill.path.push({ x, y, seenMs, at });
    if (command.type === "aim") return true;
    if (trigger) {
      drill.fired++;
      drill.trigger = { ...trigger, isHeld: true };
    } else if (plan.scoring === "sensitivity trials") shootTrial(drill, { x, y }, at, seenMs, emit);
    else if (plan.room) shootInRoom(drill, { x, y }, at, seenMs, emit);
    else shoot(drill, { x, y }, at, seenMs, emit);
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
