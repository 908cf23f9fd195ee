import type { Sound } from "@carom/audio";
import {
  easeOut,
  fillCircle,
  fillRounded,
  lerp,
  type Point,
  Surface,
  strokeCircle,
  Tweens,
  type WorldFrame,
} from "@carom/canvas-renderer";
import { PALETTE, type Stage, type View } from "@carom/shell";
import { BOX } from "../rules/box.ts";
import type { Command, Sandbox, SandboxEvent, Setup } from "../rules/index.ts";
import { colourOfSpeed, FLOOR } from "./colours.ts";
import { watchControls } from "./controls.ts";

const MARGIN = 22;
const FRAME: WorldFrame = {
  x: -MARGIN,
  y: -MARGIN,
  width: BOX.width + 2 * MARGIN,
  height: BOX.height + 2 * MARGIN,
  mayTurn: true,
};

/** A streak shows where a ball was this long ago. */
const STREAK_S = 0.16;
/** The closing speed of the loudest hit. */
const HARDEST_HIT = 1800;
/** However many balls there are, at most one hit in this long is heard and seen. */
const HIT_GAP_MS = 50;

const CLICK: Sound = [
  { wave: "sine", hz: 1100, toHz: 900, ms: 45, gain: 0.5 },
  { wave: "noise", hz: 3000, ms: 18, gain: 0.3 },
];
const POP: Sound = [{ wave: "sine", hz: 320, toHz: 760, ms: 90, gain: 0.25 }];
const SHUFFLE: Sound = [{ wave: "noise", hz: 500, toHz: 2600, ms: 260, gain: 0.4 }];

function paintBox(context: CanvasRenderingContext2D): void {
  fillRounded(context, { x: -5, y: -5, width: BOX.width + 10, height: BOX.height + 10 }, 14, "#2c545c");
  fillRounded(context, BOX, 9, FLOOR);
}

/** A tail that tapers from a ball's sides to where the ball just was. */
function paintStreak(context: CanvasRenderingContext2D, at: Point, velocity: Point, radius: number): void {
  const speed = Math.hypot(velocity.x, velocity.y);
  const across = radius / (speed || 1);
  context.beginPath();
  context.lineTo(at.x - velocity.y * across, at.y + velocity.x * across);
  context.lineTo(at.x - velocity.x * STREAK_S, at.y - velocity.y * STREAK_S);
  context.lineTo(at.x + velocity.y * across, at.y - velocity.x * across);
  context.fillStyle = `${colourOfSpeed(speed)}2e`;
  context.fill();
}

function paintGrip(context: CanvasRenderingContext2D, ball: Point, radius: number, hand: Point): void {
  strokeCircle(context, ball, radius + 6, PALETTE.paper, 3);
  context.beginPath();
  context.lineTo(ball.x, ball.y);
  context.lineTo(hand.x, hand.y);
  context.stroke();
}

export function view(stage: Stage<Setup, Sandbox, Command>): View<SandboxEvent> {
  const sandbox = stage.state;
  const rings = new Tweens();
  let blend = 1;
  let quietMs = 0;

  function paintBalls(context: CanvasRenderingContext2D): void {
    const { count, handle, x, y, lastX, lastY, vx, vy, radius } = sandbox.world.discs;
    const placeOf = (i: number): Point => ({
      x: lerp(lastX[i], x[i], blend),
      y: lerp(lastY[i], y[i], blend),
    });
    const colourOf = (i: number): string => colourOfSpeed(Math.hypot(vx[i], vy[i]));

    context.save();
    context.beginPath();
    context.rect(BOX.x, BOX.y, BOX.width, BOX.height);
    context.clip();
    for (let i = 0; i < count; i++) paintStreak(context, placeOf(i), { x: vx[i], y: vy[i] }, radius[i]);
    rings.paint(context);
    context.restore();

    for (let i = 0; i < count; i++) fillCircle(context, placeOf(i), radius[i], colourOf(i));
    for (const hand of sandbox.hands) {
      const i = handle.indexOf(hand.ball);
      paintGrip(context, placeOf(i), radius[i], hand);
    }
  }

  function addRing(at: Point, reach: number, opacity: number): void {
    rings.add({
      durationMs: 320,
      paint(context, progress) {
        context.globalAlpha = opacity * (1 - progress);
        strokeCircle(context, at, reach * easeOut(progress), PALETTE.paper, 2.5);
      },
    });
  }

  /** Plays a sound unless another has just been played, and says whether it did. */
  function sound(which: Sound, volume = 1, pitch = 1): boolean {
    if (quietMs < HIT_GAP_MS) return false;
    quietMs = 0;
    stage.play(which, { volume, pitch });
    return true;
  }

  const surface = new Surface(stage.host, {
    signal: stage.signal,
    world: FRAME,
    still: paintBox,
    live: paintBalls,
  });
  watchControls(stage, surface);

  return {
    react(event) {
      if (event.type === "hit") {
        const strength = Math.min(1, event.speed / HARDEST_HIT);
        if (sound(CLICK, strength, 15 / event.radius))
          addRing(event, 10 + 50 * strength, 0.2 + 0.7 * strength);
      } else if (event.type === "added") {
        const ball = sandbox.world.disc(event.ball);
        addRing(ball, 3 * ball.radius, 0.9);
        sound(POP);
      } else {
        stage.play(SHUFFLE);
      }
    },
    draw(frame) {
      blend = frame.blend;
      quietMs += frame.elapsedMs;
      rings.advance(frame.elapsedMs);
      surface.canvas.style.cursor = sandbox.hands.length > 0 ? "grabbing" : "grab";
      surface.render();
    },
  };
}
