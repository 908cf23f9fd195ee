import { type Point, type Size, type Surface, traceLine } from "@carom/canvas-renderer";
import { PointerLock } from "@carom/input";
import { contains } from "@carom/physics";
import { canvasFont, type Stage } from "@carom/shell";
import { type Command, type Drill, placeAt, type Setup } from "../rules/index.ts";
import { Eye, type Place, WALL_Z } from "./eye.ts";
import { degreesPerCount, gear } from "./gear.ts";
import { paintCrosshair } from "./paint.ts";
import { paintRoom } from "./room.ts";
import type { Sight } from "./sight.ts";

const REFUSED = "To give the game your mouse, press Enter or click Resume.";
const NO_LOCK = "This browser can't lock the mouse. Tap Restart with a finger to play by touch.";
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
      // The wait after a pause is no time to line up a shot in.
      if (!stage.active && stage.now > 0) return;
      const degrees = degreesPerCount(gear.get());
      eye.turn(x * degrees, y * degrees);
    },
    onLost: () => stage.pause(),
  });

  return {
    async engage() {
      const held = await lock.request();
      if (!held) stage.tell("pointerLockElement" in document ? REFUSED : NO_LOCK);
      return held;
    },
    disengage: () => lock.release(),
    project: (outline) => eye.project(outline.map(onWall), surface.camera.screen),
    aimOf: (pointer) => (lock.held && !pointer?.touch ? eye.aim() : undefined),
    paintBehind(context) {
      eye.fieldOfView = gear.get().fieldOfView;
      if (stage.replaying && stage.state.aim) eye.lookAt(stage.state.aim);
      paintRoom(context, eye, surface.camera.screen);
    },
    paintInFront(context) {
      const { screen } = surface.camera;
      for (const target of stage.state.targets) {
        const marker = markerFor(eye, placeAt(target, stage.now), screen);
        if (!marker) continue;
        context.save();
        context.translate(marker.x, marker.y);
        context.rotate(marker.angle);
        traceLine(context, ARROW);
        context.fillStyle = gear.get().targetColour;
        context.fill();
        context.restore();
      }
      paintCrosshair(
        context,
        { x: Math.round(screen.width / 2), y: Math.round(screen.height / 2) },
        gear.get(),
      );
      if (!lock.held) return;
      context.font = canvasFont(13);
      context.fillStyle = "#a9acbb";
      context.fillText(
        lock.raw ? "Raw input" : "No raw input: your system's pointer speed applies",
        16,
        screen.height - 16,
      );
    },
  };
}
