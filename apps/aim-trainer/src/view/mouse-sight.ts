import type { Point, Size, Surface } from "@carom/canvas-renderer";
import { PointerLock } from "@carom/input";
import { contains } from "@carom/physics";
import type { Stage } from "@carom/shell";
import type { Command, Drill, Setup } from "../rules/index.ts";
import { Eye, type Place, WALL_Z } from "./eye.ts";
import { PINK, paintCrosshair, trace } from "./paint.ts";
import { paintRoom } from "./room.ts";
import { DEGREES_PER_COUNT, sensitivity } from "./sensitivity.ts";
import type { Sight } from "./sight.ts";

const MARKER_INSET = 22;
const ARROW: readonly Point[] = [
  { x: 12, y: 0 },
  { x: -8, y: 11 },
  { x: -8, y: -11 },
];

const onWall = ({ x, y }: Point): Place => ({ x, y, z: WALL_Z });

/** Where on the screen's edge to point at a target that is out of view, and which way. */
export function markerFor(eye: Eye, target: Point, screen: Size): (Point & { angle: number }) | undefined {
  const shown = eye.project([onWall(target)], screen).at(0);
  if (shown && contains({ x: 0, y: 0, ...screen }, shown)) return undefined;
  const { x, y } = eye.see(onWall(target));
  const angle = Math.atan2(y, x);
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const reach = Math.min(
    (screen.width / 2 - MARKER_INSET) / Math.abs(cos),
    (screen.height / 2 - MARKER_INSET) / Math.abs(sin),
  );
  return { x: screen.width / 2 + reach * cos, y: screen.height / 2 + reach * sin, angle };
}

/** The wall through a first-person camera, which a locked mouse turns under a fixed crosshair. */
export function mouseSight(surface: Surface, stage: Stage<Setup, Drill, Command>): Sight {
  const eye = new Eye();
  const lock = new PointerLock(surface.canvas, {
    signal: stage.signal,
    onMove({ x, y }) {
      const degrees = DEGREES_PER_COUNT * sensitivity.get();
      eye.turn(x * degrees, y * degrees);
    },
    onLost: () => stage.pause(),
  });
  let toldOfRawInput = false;

  return {
    async engage() {
      const held = await lock.request();
      if (!held) stage.tell("The browser didn't hand over the mouse. Wait a second, then click Resume.");
      else if (!lock.raw && !toldOfRawInput)
        stage.tell("No raw input here, so your system's mouse acceleration applies.");
      toldOfRawInput ||= held;
      return held;
    },
    disengage: () => lock.release(),
    project: (outline) => eye.project(outline.map(onWall), surface.camera.screen),
    aimOf: ({ touch }) => (lock.held && !touch ? eye.aim() : undefined),
    paintBehind: (context) => paintRoom(context, eye, surface.camera.screen),
    paintInFront(context) {
      const { screen } = surface.camera;
      for (const target of stage.state.targets) {
        const marker = markerFor(eye, target, screen);
        if (!marker) continue;
        context.save();
        context.translate(marker.x, marker.y);
        context.rotate(marker.angle);
        trace(context, ARROW);
        context.fillStyle = PINK;
        context.fill();
        context.restore();
      }
      paintCrosshair(context, { x: Math.round(screen.width / 2), y: Math.round(screen.height / 2) });
    },
  };
}
