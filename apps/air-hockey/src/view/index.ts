import { type Camera, type Paint, Surface, strokeCircle, type WorldFrame } from "@carom/canvas-renderer";
import { canvasFont, PALETTE, type View } from "@carom/shell";
import type { MatchEvent } from "../rules/index.ts";
import { MAX_HELD_MS, serveSpot, winnerOf } from "../rules/match.ts";
import { HALF_LENGTH, HALF_WIDTH, PUCK_RADIUS, SEATS, sideOf } from "../rules/table.ts";
import { watchControls } from "./controls.ts";
import { Effects } from "./effects.ts";
import { paintMallet, paintMouths, paintPuck, paintTable, TEAMS } from "./paint.ts";
import { SlowMotion } from "./slow-motion.ts";
import { facing, type Table } from "./table.ts";

const [REACH_X, REACH_Y] = [HALF_WIDTH + 36, HALF_LENGTH + 62];
const FRAME: WorldFrame = {
  x: -REACH_X,
  y: -REACH_Y,
  width: 2 * REACH_X,
  height: 2 * REACH_Y,
  mayTurn: true,
};
/** The clock on a held puck shows from here on. */
const CLOCK_FROM_MS = 2000;

export function view(table: Table): Required<Pick<View<MatchEvent>, "control" | "react" | "draw">> {
  const slowMotion = new SlowMotion();
  let places = table.places(1);
  let replaying = false;

  /** The puck to come, in a ring that closes as the countdown runs out. */
  function paintServe(context: CanvasRenderingContext2D): void {
    const { half, countdownMs } = table.match;
    context.globalAlpha = 0.3;
    paintPuck(context, serveSpot(half));
    strokeCircle(context, serveSpot(half), PUCK_RADIUS + countdownMs / 45, PALETTE.ink, 5);
    context.globalAlpha = 1;
  }

  /** The seconds left to play the puck, on the ice of the half that holds it. */
  function paintClock(context: CanvasRenderingContext2D, camera: Camera): void {
    const { half, heldMs } = table.match;
    if (heldMs < CLOCK_FROM_MS) return;
    const leftMs = MAX_HELD_MS - heldMs;
    const { x, y } = camera.toScreen(facing(table, { x: 0, y: 0.62 * HALF_LENGTH * sideOf(half) }));
    context.save();
    context.setTransform(new DOMMatrix().scale(context.canvas.width / camera.screen.width));
    context.translate(x, y);
    // Whoever sits across an upright screen reads it from there.
    if (table.shared && half === 1 && camera.screen.height > camera.screen.width) context.rotate(Math.PI);
    const { colour } = TEAMS[half];
    context.globalAlpha = leftMs < 3000 ? 0.9 : 0.45;
    strokeCircle(context, { x: 0, y: 0 }, 105 * camera.scale, `${colour}33`, 16 * camera.scale);
    context.fillStyle = context.strokeStyle = colour;
    context.textAlign = "center";
    context.textBaseline = "middle";
    context.font = canvasFont(110 * camera.scale);
    context.fillText(String(Math.ceil(leftMs / 1000)), 0, -20 * camera.scale);
    context.font = canvasFont(40 * camera.scale);
    context.fillText("Shoot", 0, 48 * camera.scale);
    context.beginPath();
    context.arc(0, 0, 105 * camera.scale, -Math.PI / 2, Math.PI * ((2 * leftMs) / MAX_HELD_MS - 0.5));
    context.lineWidth = 16 * camera.scale;
    context.lineCap = "round";
    context.stroke();
    context.restore();
  }

  const live: Paint = (context, camera) => {
    paintClock(context, camera);
    context.rotate(table.near * Math.PI);
    effects.paintUnder(context);
    if (places.puck) paintPuck(context, places.puck);
    else if (table.match.countdownMs > 0) paintServe(context);
    paintMouths(context);
    const down = facing(table, camera.directionToWorld({ x: 0.14, y: 0.22 }));
    for (const seat of SEATS) paintMallet(context, down, seat, places.mallets[seat]);
  };

  const surface = new Surface(table.host, {
    signal: table.signal,
    world: FRAME,
    still: (context) => paintTable(context),
    live,
    overlay: (context) => effects.paintBanners(context),
  });
  const effects: Effects = new Effects(table, surface);
  surface.canvas.style.cursor = "crosshair";

  return {
    control: watchControls(table, surface),
    react(event) {
      effects.react(event);
      if (event.type === "hit") {
        slowMotion.pin({ x: event.x + event.nx * PUCK_RADIUS, y: event.y + event.ny * PUCK_RADIUS });
      } else if (event.type === "goal" && winnerOf(table.match) !== undefined) {
        slowMotion.win({ x: event.x, y: (HALF_LENGTH + PUCK_RADIUS) * -sideOf(event.seat) });
      }
    },
    draw({ elapsedMs, blend }) {
      const winner = winnerOf(table.match);
      if (winner === undefined) slowMotion.reset();
      const now = table.places(blend);
      const again = slowMotion.pass(elapsedMs, now);
      if (again && !replaying && winner !== undefined) effects.announceReplay(winner);
      replaying = again !== undefined;
      places = again ?? now;
      effects.advance(elapsedMs, places.puck, replaying);
      surface.render();
    },
  };
}
