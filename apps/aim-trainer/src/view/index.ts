import { semitones } from "@carom/audio";
import { Surface } from "@carom/canvas-renderer";
import { watchPointers } from "@carom/input";
import type { Stage, View } from "@carom/shell";
import {
  type Command,
  DANGER_TARGETS,
  type Drill,
  type DrillEvent,
  FATAL_TARGETS,
  type Setup,
} from "../rules/index.ts";
import { mouseSight } from "./mouse-sight.ts";
import type { Sight } from "./sight.ts";
import { APPEAR, HIT, MISS, OVERRUN, WARNING } from "./sounds.ts";
import { TargetPainter } from "./targets.ts";
import { TOUCH_FRAME, touchSight } from "./touch-sight.ts";

/** Semitones up for a hit of 1, 2 and 3 points. */
const HIT_NOTES = [0, 4, 9];

export function view(stage: Stage<Setup, Drill, Command>): View<DrillEvent> {
  const drill = stage.state;
  const surface = new Surface(stage.host, {
    signal: stage.signal,
    world: TOUCH_FRAME,
    overlay(context) {
      sight.paintBehind(context);
      painter.paint(context, drill.targets);
      sight.paintInFront?.(context);
    },
  });
  const sight: Sight = drill.device === "touch" ? touchSight(surface) : mouseSight(surface, stage);
  const painter: TargetPainter = new TargetPainter(sight);

  watchPointers(surface.canvas, {
    signal: stage.signal,
    down(pointer) {
      const aim = sight.aimOf(pointer);
      if (aim) stage.send({ type: "shoot", x: Math.round(aim.x), y: Math.round(aim.y) }, pointer);
    },
  });

  return {
    engage: sight.engage,
    disengage: sight.disengage,
    react(event) {
      if (event.type === "hit") {
        painter.hit(event.target, event.points);
        stage.play(HIT, { pitch: semitones(HIT_NOTES[event.points - 1]) });
      } else if (event.type === "missed") {
        painter.missed(event);
        stage.play(MISS);
      } else {
        const live = drill.targets.length;
        painter.appeared(event.target);
        if (live >= FATAL_TARGETS) stage.play(OVERRUN);
        else if (live >= DANGER_TARGETS)
          stage.play(WARNING, { pitch: semitones(3 * (live - DANGER_TARGETS)) });
        else stage.play(APPEAR);
      }
    },
    draw({ elapsedMs }) {
      painter.advance(elapsedMs);
      surface.render();
    },
  };
}
