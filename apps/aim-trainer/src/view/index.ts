import { semitoneRatio } from "@carom/audio";
import { Surface } from "@carom/canvas-renderer";
import type { Stage, View } from "@carom/shell";
import { m } from "#messages";
import { RING_TARGETS } from "../rules/drills.ts";
import {
  type Command,
  type DrillEvent,
  type DrillState,
  isOnTarget,
  positionAt,
  type Setup,
} from "../rules/index.ts";
import { healthOf } from "../rules/room-shooting.ts";
import { ringTargetOf } from "../rules/spawn.ts";
import { GAME_OVER_TARGETS, isOver, WARNING_TARGETS } from "../rules/state.ts";
import { isShown } from "../rules/targets.ts";
import { AimController } from "./aim-controller.ts";
import type { DeviceView } from "./device-view.ts";
import { createMouseView } from "./mouse-view.ts";
import { recordOrientation } from "./orientation.ts";
import { APPEAR, DAMAGE, GAME_OVER, HIT, MISS, WARNING } from "./sounds.ts";
import { TargetPainter } from "./target-painter.ts";
import { createTouchView, TOUCH_FRAME } from "./touch-view.ts";

/** The pitch of a hit that scores 1, 2 or 3. */
const HIT_SEMITONES = [0, 4, 7];

export function view(stage: Stage<Setup, DrillState, Command>): View<DrillEvent> {
  const drill = stage.state;
  const { scoring, placing, count, room } = drill.plan;

  function paintDrill(context: CanvasRenderingContext2D): void {
    const { seenMs } = controller;
    deviceView.paintBackground(context);
    if (placing === "ring" && !isOver(drill)) {
      const first = drill.trials - (drill.trials % (RING_TARGETS + 1));
      painter.paintOutlines(
        context,
        Array.from({ length: RING_TARGETS }, (_, k) => ringTargetOf(first + k, drill.device)),
      );
    }
    // In the room, the device's view paints the targets, as balls.
    const shown = room ? [] : drill.targets.filter((target) => isShown(target, seenMs));
    const highlighted = scoring === "time on target" && isOnTarget(drill);
    painter.paint(
      context,
      shown.map((target) => ({ ...positionAt(target, seenMs), radius: target.radius })),
      highlighted,
    );
    deviceView.paintForeground?.(context);
  }

  const surface = new Surface(stage.host, { signal: stage.signal, world: TOUCH_FRAME, overlay: paintDrill });
  const deviceView: DeviceView =
    drill.device === "touch" && !room ? createTouchView(surface) : createMouseView(surface, stage);
  const painter: TargetPainter = new TargetPainter(deviceView);
  const controller: AimController = new AimController(stage, deviceView);

  function playSpawnSound(liveTargets: number): void {
    if (liveTargets >= GAME_OVER_TARGETS) stage.play(GAME_OVER);
    else if (liveTargets >= WARNING_TARGETS)
      stage.play(WARNING, { pitch: semitoneRatio(3 * (liveTargets - WARNING_TARGETS)) });
    else stage.play(APPEAR);
  }

  return {
    engage: deviceView.engage,
    disengage: deviceView.disengage,
    control: controller.sendAim,
    react(event) {
      recordOrientation(drill, drill.device === "touch" && surface.camera.turned);
      switch (event.type) {
        case "hit":
          painter.showHit(
            event,
            // In the room, sparks would look like far targets.
            room ? 0 : 4 * event.points,
            scoring === "rings"
              ? `+${event.points}`
              : scoring === "reaction"
                ? m.unit_ms({ value: event.ms })
                : "",
          );
          stage.play(HIT, { pitch: semitoneRatio(HIT_SEMITONES[event.points - 1]) });
          break;
        case "damaged":
          stage.play(DAMAGE, { pitch: semitoneRatio(7 * (1 - healthOf(drill, event.target))) });
          break;
        case "false start":
          painter.showHit({ x: 0, y: 0, radius: 0 }, 6, m.play_too_soon());
          stage.play(WARNING);
          break;
        case "appeared":
          painter.showSpawn(event.target);
          // Only survival has a spawn sound. In other drills the player would react to it instead of the target.
          if (count === undefined) playSpawnSound(drill.targets.length);
          break;
        default:
          painter.showMiss(event.type === "missed" ? event : positionAt(event.target, stage.now));
          stage.play(MISS);
      }
    },
    draw({ elapsedMs }) {
      controller.seenMs = stage.now;
      painter.advance(elapsedMs);
      surface.render();
    },
  };
}
