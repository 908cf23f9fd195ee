// Clicks and held fire in the room. Damage is counted in milliseconds of held fire, so a click deals 100.
import type { Emit } from "@carom/engine";
import type { Point } from "@carom/physics";
import { cosineBetween, isWithinAngle, turnsToward } from "./angles.ts";
import { HELD_FIRE_MS_PER_HIT, POINTS_PER_HIT } from "./room-drills.ts";
import { CENTRE_POINTS } from "./scoring.ts";
import { endTrial } from "./shooting.ts";
import { type DrillEvent, type DrillState, type Shot, seenMsOf } from "./state.ts";
import { isShown, positionAt, type Target } from "./targets.ts";

const HELD_FIRE_MS_PER_POINT = HELD_FIRE_MS_PER_HIT / POINTS_PER_HIT;

/** The target that a shot in this direction hits. Of several in line, it is the one in front. */
export function targetAt({ targets }: DrillState, direction: Point, seenMs: number): Target | undefined {
  let front: Target | undefined;
  for (const target of targets) {
    if (!isShown(target, seenMs) || (front && (front.distance ?? 0) <= (target.distance ?? 0))) continue;
    if (isWithinAngle(positionAt(target, seenMs), direction, target.radius)) front = target;
  }
  return front;
}

function nearestTarget({ targets }: DrillState, direction: Point, seenMs: number): Target | undefined {
  const closenessOf = (target: Target): number => cosineBetween(positionAt(target, seenMs), direction);
  return targets
    .filter((target) => isShown(target, seenMs))
    .sort((a, b) => closenessOf(b) - closenessOf(a))
    .at(0);
}

/** The share of its health that a target has left. */
export function healthOf({ plan }: DrillState, { damage = 0 }: Target): number {
  return 1 - damage / (HELD_FIRE_MS_PER_HIT * (plan.room?.health ?? Infinity));
}

function dealDamage(
  drill: DrillState,
  target: Target,
  amount: number,
  at: number,
  emit: Emit<DrillEvent>,
): void {
  const damaged = { ...target, damage: (target.damage ?? 0) + amount };
  if (healthOf(drill, damaged) > 0) {
    drill.targets[drill.targets.indexOf(target)] = damaged;
    if (damaged.damage % HELD_FIRE_MS_PER_HIT === 0) emit({ type: "damaged", target: damaged });
    return;
  }
  const ms = at - Math.max(drill.lastHitMs, target.shownMs);
  emit({ type: "hit", ...positionAt(target, at), radius: target.radius, points: CENTRE_POINTS, ms });
  drill.lastHitMs = at;
  endTrial(drill, target, at);
}

/** A shot's record. Whole turns are added to its target's yaw, so that `select.x - to.x` is the horizontal miss. */
function recordOf(drill: DrillState, aimedAt: Target, select: Point, at: number, seenMs: number): Shot {
  const target = { ...aimedAt, x: aimedAt.x + turnsToward(positionAt(aimedAt, seenMs).x, select.x) };
  const [{ path }, { radius }, to] = [drill, target, positionAt(target, seenMs)];
  const ms = at - Math.max(drill.lastHitMs, target.shownMs);
  return {
    from: path[0],
    to,
    select,
    path,
    target,
    radius,
    ms,
    points: Number(isWithinAngle(to, select, radius)),
  };
}

/** Judges a click against the targets as they were in the frame of `seenMs`. */
export function shootInRoom(
  drill: DrillState,
  direction: Point,
  at: number,
  seenMs: number,
  emit: Emit<DrillEvent>,
): void {
  const hit = targetAt(drill, direction, seenMs);
  const aimedAt = hit ?? nearestTarget(drill, direction, seenMs);
  if (aimedAt) drill.shots.push(recordOf(drill, aimedAt, direction, at, seenMs));
  drill.fired++;
  drill.path = drill.path.slice(-1);
  drill.score = Math.max(0, drill.score + (hit ? POINTS_PER_HIT : -drill.plan.missCost));
  if (!hit) {
    emit({ type: "missed", ...direction });
    return;
  }
  drill.trialEndPoints.push(direction);
  dealDamage(drill, hit, HELD_FIRE_MS_PER_HIT, at, emit);
  drill.lastHitMs = at;
}

/**
 * In the sensitivity trials every click ends a trial, hit or miss. One that is nearer to the last target than to this
 * one is a double click, and is ignored.
 */
export function shootTrial(
  drill: DrillState,
  direction: Point,
  at: number,
  seenMs: number,
  emit: Emit<DrillEvent>,
): void {
  const target = nearestTarget(drill, direction, seenMs);
  const last = drill.shots.at(-1)?.to;
  if (!target || (last && cosineBetween(last, direction) > cosineBetween(target, direction))) return;
  const shot = recordOf(drill, target, direction, at, seenMs);
  const from = last ? { x: last.x + turnsToward(last.x, shot.to.x), y: last.y } : shot.from;
  drill.shots.push({ ...shot, from });
  drill.fired++;
  drill.path = drill.path.slice(-1);
  drill.lastHitMs = at;
  endTrial(drill, target, at);
  const { to, radius, ms, points } = shot;
  emit(
    points > 0 ? { type: "hit", ...to, radius, points: CENTRE_POINTS, ms } : { type: "missed", ...direction },
  );
}

/** One step of held fire. */
export function fireHeld(drill: DrillState, stepMs: number, emit: Emit<DrillEvent>): void {
  const { trigger, aim, nowMs } = drill;
  if (!trigger?.isHeld || !aim) return;
  drill.trigger = { isHeld: true, heldMs: trigger.heldMs + stepMs };
  const target = targetAt(drill, aim, seenMsOf(drill));
  if (!target) return;
  drill.onTargetMs += stepMs;
  drill.score = Math.floor(drill.onTargetMs / HELD_FIRE_MS_PER_POINT);
  dealDamage(drill, target, stepMs, nowMs, emit);
}
