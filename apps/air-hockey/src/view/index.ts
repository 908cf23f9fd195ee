import { lerp, type Paint, type Point, Surface, strokeCircle, type WorldFrame } from "@carom/canvas-renderer";
import type { Handle } from "@carom/physics";
import { PALETTE, type Stage, type View } from "@carom/shell";
import type { Command, Match, MatchEvent, Setup } from "../rules/index.ts";
import { serveSpot } from "../rules/match.ts";
import { HALF_LENGTH, HALF_WIDTH, PUCK_RADIUS, SEATS } from "../rules/table.ts";
import { watchControls } from "./controls.ts";
import { Effects } from "./effects.ts";
import { paintMallet, paintMouths, paintPuck, paintTable } from "./paint.ts";

const [REACH_X, REACH_Y] = [HALF_WIDTH + 36, HALF_LENGTH + 62];
const FRAME: WorldFrame = {
  x: -REACH_X,
  y: -REACH_Y,
  width: 2 * REACH_X,
  height: 2 * REACH_Y,
  mayTurn: true,
};

export function view(stage: Stage<Setup, Match, Command>): View<MatchEvent> {
  const match = stage.state;
  let blend = 1;

  function placeOf(handle: Handle): Point {
    const { x, y, lastX, lastY } = match.world.disc(handle);
    return { x: lerp(lastX, x, blend), y: lerp(lastY, y, blend) };
  }

  /** The puck to come, in a ring that closes as the countdown runs out. */
  function paintServe(context: CanvasRenderingContext2D): void {
    const spot = serveSpot(match);
    context.globalAlpha = 0.3;
    paintPuck(context, spot);
    strokeCircle(context, spot, PUCK_RADIUS + match.countdownMs / 45, PALETTE.ink, 5);
    context.globalAlpha = 1;
  }

  const live: Paint = (context, camera) => {
    effects.paintUnder(context);
    if (match.puck !== null) paintPuck(context, placeOf(match.puck));
    if (match.countdownMs > 0) paintServe(context);
    paintMouths(context);
    for (const seat of SEATS) paintMallet(context, camera, seat, placeOf(match.mallets[seat].disc));
  };

  const surface = new Surface(stage.host, {
    signal: stage.signal,
    world: FRAME,
    still: (context) => paintTable(context),
    live,
    overlay: (context) => effects.paintBanners(context),
  });
  const effects: Effects = new Effects(stage, surface);
  surface.canvas.style.cursor = "crosshair";

  return {
    control: watchControls(stage, surface),
    react: (event) => effects.react(event),
    draw(frame) {
      blend = frame.blend;
      effects.advance(frame.elapsedMs, match.puck === null ? undefined : placeOf(match.puck));
      surface.render();
    },
  };
}
