import { semitones } from "@carom/audio";
import { Surface } from "@carom/canvas-renderer";
import type { Stage, View } from "@carom/shell";
import { RING_TARGETS } from "../rules/drills.ts";
import {
  type Command,
  type Drill,
  type DrillEvent,
  isOnTarget,
  placeAt,
  type Setup,
} from "../rules/index.ts";
import { ringTarget } from "../rules/spawn.ts";
import { DANGER_TARGETS, FATAL_TARGETS, isOver } from "../rules/state.ts";
import { isShown } from "../rules/wall.ts";
import { mouseSight } from "./mouse-sight.ts";
import { noteOrientation } from "./orientation.ts";
import type { Sight } from "./sight.ts";
import { APPEAR, HIT, MISS, OVERRUN, WARNING } from "./sounds.ts";
import { TargetPainter } from "./targets.ts";
import { TOUCH_FRAME, touchSight } from "./touch-sight.ts";
import { Trigger } from "./trigger.ts";

/** By the ring that was hit. */
const HIT_NOTES = [0, 4, 7];

export function view(stage: Stage<Setup, Drill, Command>): View<DrillEvent> {
  const drill = stage.state;
  const { scoring, placing, count } = drill.plan;

  function paintWall(context: CanvasRenderingContext2D): void {
    const { seen } = trigger;
    sight.paintBehind(context);
    if (placing === "ring" && !isOver(drill)) {
      const first = drill.trials - (drill.trials % (RING_TARGETS + 1));
      painter.paintOutlines(
        context,
        Array.from({ length: RING_TARGETS }, (_, k) => ringTarget(first + k, drill.device)),
      );
    }
    const shown = drill.targets.filter((target) => isShown(target, seen));
    const lit = scoring === "time on target" && isOnTarget(drill);
    painter.paint(
      context,
      shown.map((target) => ({ ...placeAt(target, seen), radius: target.radius })),
      lit,
    );
    sight.paintInFront?.(context);
  }

  const surface = new Surface(stage.host, { signal: stage.signal, world: TOUCH_FRAME, overlay: paintWall });
  const sight: Sight = drill.device === "touch" ? touchSight(surface) : mouseSight(surface, stage);
  const painter: TargetPainter = new TargetPainter(sight);
  const trigger: Trigger = new Trigger(stage, surface.canvas, sight);

  function announce(live: number): void {
    if (live >= FATAL_TARGETS) stage.play(OVERRUN);
    else if (live >= DANGER_TARGETS) stage.play(WARNING, { pitch: semitones(3 * (live - DANGER_TARGETS)) });
    else stage.play(APPEAR);
  }

  return {
    engage: sight.engage,
    disengage: sight.disengage,
    control: trigger.follow,
    react(event) {
      noteOrientation(drill, drill.device === "touch" && surface.camera.turned);
      switch (event.type) {
        case "hit":
          painter.hit(
            event,
            4 * event.points,
            scoring === "rings" ? `+${event.points}` : scoring === "reaction" ? `${event.ms} ms` : "",
          );
          stage.play(HIT, { pitch: semitones(HIT_NOTES[event.points - 1]) });
          break;
        case "false start":
          painter.hit({ x: 0, y: 0, radius: 0 }, 6, "Too soon");
          stage.play(WARNING);
          break;
        case "appeared":
          painter.appeared(event.target);
          // In the other drills a sound would be what is reacted to.
          if (count === undefined) announce(drill.targets.length);
          break;
        default:
          painter.missed(event.type === "missed" ? event : placeAt(event.target, stage.now));
          stage.play(MISS);
      }
    },
    draw({ elapsedMs }) {
      trigger.seen = stage.now;
      painter.advance(elapsedMs);
      surface.render();
    },
  };
}
