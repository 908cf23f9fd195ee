import { type Point, type Size, type Surface, tracePolyline } from "@carom/canvas-renderer";
import { PointerLock } from "@carom/input";
import { contains } from "@carom/physics";
import type { Stage } from "@carom/shell";
import { canvasFont } from "@carom/ui";
import { m } from "#messages";
import { type Command, type DrillState, positionAt, type Setup } from "../rules/index.ts";
import { AimCamera, type Point3D, WALL_Z } from "./aim-camera.ts";
import { aimSettings, degreesPerCount } from "./aim-settings.ts";
import { paintCrosshair } from "./crosshair.ts";
import type { DeviceView } from "./device-view.ts";
import { paintRoom } from "./paint-room.ts";

const MARKER_INSET = 22;
const ARROW: readonly Point[] = [
  { x: 12, y: 0 },
  { x: -8, y: 11 },
  { x: -8, y: -11 },
];

const toPoint3D = ({ x, y }: Point): Point3D => ({ x, y, z: WALL_Z });

/** Where on the screen's edge to point at a target that is out of view, and which way. */
export function offscreenMarkerOf(
  camera: AimCamera,
  target: Point,
  screen: Size,
): (Point & { angle: number }) | undefined {
  const projected = camera.project([toPoint3D(target)], screen).at(0);
  if (projected && contains({ x: 0, y: 0, ...screen }, projected)) return undefined;
  const { x, y } = camera.toCameraSpace(toPoint3D(target));
  const angle = Math.atan2(y, x);
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const distanceToEdge = Math.min(
    (screen.width / 2 - MARKER_INSET) / Math.abs(cos),
    (screen.height / 2 - MARKER_INSET) / Math.abs(sin),
  );
  return { x: screen.width / 2 + distanceToEdge * cos, y: screen.height / 2 + distanceToEdge * sin, angle };
}

/** The wall through a first-person camera, which a locked mouse turns under a fixed crosshair. */
export function createMouseView(surface: Surface, stage: Stage<Setup, DrillState, Command>): DeviceView {
  const camera = new AimCamera();
  const lock = new PointerLock(surface.canvas, {
    signal: stage.signal,
    onMove({ x, y }) {
      // Ignore movement during a pause and the countdown after it, so that pausing gives no time to aim.
      if (!stage.active && stage.now > 0) return;
      const degrees = degreesPerCount(aimSettings.get());
      camera.turn(x * degrees, y * degrees);
    },
    onLost: () => stage.pause(),
  });

  return {
    async engage() {
      const held = await lock.request();
      if (!held)
        stage.tell("pointerLockElement" in document ? m.play_lock_refused() : m.play_lock_unsupported());
      return held;
    },
    disengage: () => lock.release(),
    project: (outline) => camera.project(outline.map(toPoint3D), surface.camera.screen),
    aimOf: (pointer) => (lock.held && !pointer?.touch ? camera.aimPoint() : undefined),
    paintBackground(context) {
      camera.fieldOfView = aimSettings.get().fieldOfView;
      if (stage.replaying && stage.state.aim) camera.lookAt(stage.state.aim);
      paintRoom(context, camera, surface.camera.screen);
    },
    paintForeground(context) {
      const { screen } = surface.camera;
      for (const target of stage.state.targets) {
        const marker = offscreenMarkerOf(camera, positionAt(target, stage.now), screen);
        if (!marker) continue;
        context.save();
        context.translate(marker.x, marker.y);
        context.rotate(marker.angle);
        tracePolyline(context, ARROW);
        context.fillStyle = aimSettings.get().targetColour;
        context.fill();
        context.restore();
      }
      paintCrosshair(
        context,
        { x: Math.round(screen.width / 2), y: Math.round(screen.height / 2) },
        aimSettings.get(),
      );
      if (!lock.held) return;
      context.font = canvasFont(13);
      context.fillStyle = "#a9acbb";
      context.fillText(lock.raw ? m.play_raw_input() : m.play_no_raw_input(), 16, screen.height - 16);
    },
  };
}
