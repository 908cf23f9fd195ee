import { between, distance, type Emit } from "@carom/engine";
import type { Point } from "@carom/physics";
import { RING_TARGETS } from "./drills.ts";
import { scoreOf, WORST_REACTION_MS } from "./score.ts";
import { ringTarget } from "./spawn.ts";
import type { Drill, DrillEvent } from "./state.ts";
import { isShown, placeAt, pointsFor, type Target } from "./wall.ts";

/** Nobody reacts faster than this: it was a guess. */
const QUICKEST_REACTION_MS = 100;
/** A click this soon after a target has gone was meant for that one, and is no false start. */
const LATE_MS = 700;

/** Is done with a trial, and with its target if that has come. */
export function endTrial(drill: Drill, target: Target | undefined, ms: number): void {
  drill.targets = drill.targets.filter((other) => other !== target);
  drill.trials++;
  if (drill.plan.count !== undefined) drill.dueMs = ms + between(drill.random, ...drill.plan.waitMs);
  drill.score = scoreOf(drill);
}

function react(drill: Drill, shot: Point, at: number, seenMs: number, emit: Emit<DrillEvent>): void {
  if (drill.lastExpiryMs !== null && at - drill.lastExpiryMs < LATE_MS) return;
  const target = drill.targets.at(0);
  const ms = target && target.shownMs <= seenMs ? at - target.shownMs : 0;
  const fair = target !== undefined && ms >= QUICKEST_REACTION_MS;
  drill.reactions.push(fair ? Math.min(ms, WORST_REACTION_MS) : null);
  drill.counted.push(shot);
  endTrial(drill, target, at);
  emit(
    fair
      ? { type: "hit", x: target.x, y: target.y, radius: target.radius, points: 3, ms }
      : { type: "false start" },
  );
}

/** Judges a shot against the targets as they were in the frame of `seenMs`. */
export function shoot(drill: Drill, shot: Point, at: number, seenMs: number, emit: Emit<DrillEvent>): void {
  const { plan, trials, device, path } = drill;
  drill.fired++;
  drill.path = path.slice(-1);
  if (plan.scoring === "reaction") {
    react(drill, shot, at, seenMs, emit);
    return;
  }
  const away = (target: Target): number => distance(placeAt(target, seenMs), shot);
  const target = drill.targets
    .filter((each) => isShown(each, seenMs))
    .sort((a, b) => away(a) - away(b))
    .at(0);
  const to = target && placeAt(target, seenMs);
  const points = target && to ? pointsFor(to, target.radius, shot) : 0;
  if (plan.scoring === "rings") drill.score = Math.max(0, drill.score + (points || -plan.missCost));
  if (!target || !to) {
    emit({ type: "missed", ...shot });
    return;
  }

  // In a Fitts test every shot is a trial, hit or miss, but for the hit that starts a sequence.
  const onRing = plan.placing === "ring";
  const starts = onRing && trials % (RING_TARGETS + 1) === 0;
  const { radius } = target;
  const ms = at - (onRing ? drill.lastHitMs : Math.max(drill.lastHitMs, target.shownMs));
  if (!starts) {
    const from = onRing ? ringTarget(trials - 1, device) : path[0];
    drill.shots.push({ from, to, select: shot, path, target, radius, ms, points });
  }
  if (points > 0 || (onRing && !starts)) {
    drill.counted.push(shot);
    drill.lastHitMs = at;
    endTrial(drill, target, at);
  }
  emit(points > 0 ? { type: "hit", ...to, radius, points, ms } : { type: "missed", ...shot });
}
