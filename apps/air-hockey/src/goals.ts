// A match's goals, found by playing its recording again.
import { type Recording, replay } from "@carom/engine";
import type { Point } from "@carom/physics";
import type { ReplayMark } from "@carom/shell";
import { rules } from "./rules/index.ts";
import { STEP_MS } from "./rules/mallet.ts";
import { HALF_LENGTH, type Seat, sideOf } from "./rules/table.ts";
import { TEAMS } from "./view/paint.ts";

export interface Goal {
  ms: number;
  /** The seat that it counts for, and the score after it. */
  seat: Seat;
  goals: number[];
  /** From the scorer's last hit, by every bounce, into the goal. If the scorer never touched the puck, from the first hit. */
  path: Point[];
  isOwnGoal: boolean;
}

export function goalsOf(recording: Recording): Goal[] {
  const found: Goal[] = [];
  const goals = [0, 0];
  /** Each puck's hits since its serve. */
  const hitsByPuck: (Point & { seat?: Seat })[][] = [[], []];
  let steps = 0;
  replay(
    rules,
    recording,
    (event) => {
      const hits = hitsByPuck[event.isSecond ? 1 : 0];
      if (event.type === "hit") {
        hits.push(event);
        return;
      }
      if (event.type === "goal") {
        const { seat, x } = event;
        const shot = hits.findLastIndex((hit) => hit.seat === seat);
        const path = [...hits.slice(Math.max(0, shot)), { x, y: -HALF_LENGTH * sideOf(seat) }];
        goals[seat]++;
        found.push({ ms: (steps + 1) * STEP_MS, seat, goals: [...goals], path, isOwnGoal: shot < 0 });
      }
      hits.length = 0;
    },
    () => steps++,
  );
  return found;
}

/** How long before a goal its mark starts playing. */
const RUN_UP_MS = 2500;

export const goalMarksOf = (recording: Recording): ReplayMark[] =>
  goalsOf(recording).map(({ ms, seat, goals }) => ({
    ms,
    fromMs: Math.max(0, ms - RUN_UP_MS),
    label: goals.join(":"),
    colour: TEAMS[seat].colour,
  }));
