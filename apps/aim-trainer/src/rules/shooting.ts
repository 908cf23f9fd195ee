import { distance, type Emit, randomBetween } from "@carom/engine";
import type { Point } from "@carom/physics";
import { RING_TARGETS } from "./drills.ts";
import { CENTRE_POINTS, pointsFor, scoreOf, WORST_REACTION_MS } from "./scoring.ts";
import { ringTargetOf } from "./spawn.ts";
import type { DrillEvent, DrillState } from "./state.ts";
import { isShown, positionAt, type Target } from "./targets.ts";

/** Nobody reacts faster than this, so an earlier click is a false start. */
const MIN_REACTION_MS = 100;
/** A click this soon after a target expired was meant for that target, and is ignored. */
const LATE_CLICK_MS = 700;

/** Ends a trial, removes its target if one has appeared, and schedules the next target. */
export function endTrial(drill: DrillState, target: Target | undefined, ms: number): void {
  drill.targets = drill.targets.filter((other) => other !== target);
  drill.trials++;
  if (drill.plan.count !== undefined) drill.dueMs = ms + randomBetween(drill.random, ...drill.plan.waitMs);
  drill.score = scoreOf(drill);
}

function judgeReaction(
  drill: DrillState,
  shot: Point,
  at: number,
  seenMs: number,
  emit: Emit<DrillEvent>,
): void {
  if (drill.lastExpiryMs !== null && at - drill.lastExpiryMs < LATE_CLICK_MS) return;
  const target = drill.targets.at(0);
  const ms = target && target.shownMs <= seenMs ? at - target.shownMs : 0;
  const isValid = target !== undefined && ms >= MIN_REACTION_MS;
  drill.reactions.push(isValid ? Math.min(ms, WORST_REACTION_MS) : null);
  drill.trialEndPoints.push(shot);
  endTrial(drill, target, at);
  emit(
    isValid
      ? { type: "hit", x: target.x, y: target.y, radius: target.radius, points: CENTRE_POINTS, ms }
      : { type: "false start" },
  );
}

/** Judges a shot against the targets as they were in the frame of `seenMs`. */
export function shoot(
  drill: DrillState,
  shot: Point,
  at: number,
  seenMs: number,
  emit: Emit<DrillEvent>,
): void {
  const { plan, trials, device, path } = drill;
  drill.fired++;
  drill.path = path.slice(-1);
  if (plan.scoring === "reaction") {
    judgeReaction(drill, shot, at, seenMs, emit);
    return;
  }
  const distanceToShot = (target: Target): number => distance(positionAt(target, seenMs), shot);
  const target = drill.targets
    .filter((candidate) => isShown(candidate, seenMs))
    .sort((a, b) => distanceToShot(a) - distanceToShot(b))
    .at(0);
  const to = target && positionAt(target, seenMs);
  const points = target && to ? pointsFor(to, target.radius, shot) : 0;
  if (plan.scoring === "rings") drill.score = Math.max(0, drill.score + (points || -plan.missCost));
  if (!target || !to) {
    emit({ type: "missed", ...shot });
    return;
  }

  // In a Fitts test every shot is a trial, hit or miss, except before the hit that starts a sequence.
  const isFitts = plan.placing === "ring";
  const startsSequence = isFitts && trials % (RING_TARGETS + 1) === 0;
  const { radius } = target;
  const ms = at - (isFitts ? drill.lastHitMs : Math.max(drill.lastHitMs, target.shownMs));
  if (!startsSequence) {
    const from = isFitts ? ringTargetOf(trials - 1, device) : path[0];
    drill.shots.push({ from, to, select: shot, path, target, radius, ms, points });
  }
  if (points > 0 || (isFitts && !startsSequence)) {
    drill.trialEndPoints.push(shot);
    drill.lastHitMs = at;
    endTrial(drill, target, at);
  }
  emit(points > 0 ? { type: "hit", ...to, radius, points, ms } : { type: "missed", ...shot });
}
