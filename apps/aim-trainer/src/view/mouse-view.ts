import { type Point, type Surface, tracePolyline } from "@carom/canvas-renderer";
import { PointerLock } from "@carom/input";
import { contains } from "@carom/physics";
import type { Stage } from "@carom/shell";
import { canvasFont } from "@carom/ui";
import { m } from "#messages";
import { type Command, type DrillState, positionAt, type Setup } from "../rules/index.ts";
import { sensitivityFactorOf } from "../rules/sensitivity-trials.ts";
import { AimCamera, type Point3D, type Projection } from "./aim-camera.ts";
import { aimSettings, degreesPerCount, verticalFactorOf } from "./aim-settings.ts";
import { ROOM_SPACE, WALL_SPACE } from "./aim-spaces.ts";
import { paintCrosshair } from "./crosshair.ts";
import type { DeviceView } from "./device-view.ts";
import { paintBalls } from "./paint-balls.ts";
import { paintScenery } from "./scenery.ts";

/** Whether the input is raw is shown during the countdown, and for this long after it. */
const INPUT_NOTE_MS = 2000;
const MARKER_INSET = 22;
const ARROW: readonly Point[] = [
  { x: 12, y: 0 },
  { x: -8, y: 11 },
  { x: -8, y: -11 },
];

/** Where on the screen's edge to point at a target that is out of view, and which way. */
export function offscreenMarkerOf(
  projection: Projection,
  target: Point3D,
): (Point & { angle: number }) | undefined {
  const { screen } = projection;
  const projected = projection.project([target]).at(0);
  if (projected && contains({ x: 0, y: 0, ...screen }, projected)) return undefined;
  const { x, y } = projection.toCameraSpace(target);
  const angle = Math.atan2(y, x);
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const distanceToEdge = Math.min(
    (screen.width / 2 - MARKER_INSET) / Math.abs(cos),
    (screen.height / 2 - MARKER_INSET) / Math.abs(sin),
  );
  return { x: screen.width / 2 + distanceToEdge * cos, y: screen.height / 2 + distanceToEdge * sin, angle };
}

function paintMarker(context: CanvasRenderingContext2D, { x, y, angle }: Point & { angle: number }): void {
  context.save();
  context.translate(x, y);
  context.rotate(angle);
  tracePolyline(context, ARROW);
  context.fillStyle = aimSettings.get().targetColour;
  context.fill();
  context.restore();
}

/** The sensitivity trials set the sensitivity themselves. */
function turnPerCountOf({ setup, state }: Stage<Setup, DrillState, Command>): number {
  if (setup.mode !== "sensitivity") return degreesPerCount(aimSettings.get());
  const own = degreesPerCount({ source: "cm/360", sensitivity: setup.cmPerTurn, dpi: aimSettings.get().dpi });
  return own * sensitivityFactorOf(state);
}

/** A first-person view that fills the window. A locked mouse turns it under a fixed crosshair. */
export function createMouseView(surface: Surface, stage: Stage<Setup, DrillState, Command>): DeviceView {
  const { host, signal, state } = stage;
  const space = state.plan.room ? ROOM_SPACE : WALL_SPACE;
  const camera = new AimCamera();
  let projection = camera.projectionOn(surface.camera.screen);

  host.toggleAttribute("data-fill-window", true);
  signal.addEventListener("abort", () => host.removeAttribute("data-fill-window"));

  // The host outlasts a run, so that a routine's next drill finds the lock still held.
  const lock = new PointerLock(host, {
    signal,
    handOver: true,
    onMove({ x, y }) {
      // Ignore movement during a pause and the countdown after it, so that pausing gives no time to aim.
      if (!stage.active && stage.now > 0) return;
      const degrees = turnPerCountOf(stage);
      camera.turn(x * degrees, y * degrees * verticalFactorOf(aimSettings.get()));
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
    pointerTarget: host,
    project: (outline) => projection.project(outline.map((point) => space.toPoint3D(point))),
    aimOf: (pointer) => (lock.held && !pointer?.touch ? space.aimOf(camera) : undefined),
    paintBackground(context) {
      const { fieldOfView, targetColour } = aimSettings.get();
      camera.fieldOfView = fieldOfView;
      if (stage.replaying && state.aim) camera.lookAt(space.toPoint3D(state.aim));
      projection = camera.projectionOn(surface.camera.screen);
      paintScenery(context, projection, space.scenery);
      if (state.plan.room) paintBalls(context, projection, state, stage.now, targetColour);
    },
    paintForeground(context) {
      const { width, height } = projection.screen;
      for (const target of state.targets) {
        const marker = offscreenMarkerOf(projection, space.toPoint3D(positionAt(target, stage.now)));
        if (marker) paintMarker(context, marker);
      }
      paintCrosshair(context, { x: width / 2, y: height / 2 }, aimSettings.get());
      if (!lock.held || stage.now > INPUT_NOTE_MS) return;
      context.font = canvasFont(13);
      context.fillStyle = "#e4e1f2";
      context.fillText(lock.raw ? m.play_raw_input() : m.play_no_raw_input(), 16, height - 16);
    },
  };
}
