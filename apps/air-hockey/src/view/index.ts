import { type Camera, type Paint, Surface, strokeCircle, type WorldFrame } from "@carom/canvas-renderer";
import type { Stage, View } from "@carom/shell";
import { canvasFont, PALETTE } from "@carom/ui";
import { m } from "#messages";
import type { Command, Match, MatchEvent, Setup } from "../rules/index.ts";
import { pucksOf, type ServedPuck, SHOT_CLOCK_MS, servePositionOf, winnerOf } from "../rules/match.ts";
import { HALF_LENGTH, HALF_WIDTH, PUCK_RADIUS, SEATS, type Seat, sideOf } from "../rules/table.ts";
import { watchControls } from "./controls.ts";
import { Effects } from "./effects.ts";
import { GoalReplay } from "./goal-replay.ts";
import { createMatchSource, orientToNearSeat } from "./match-source.ts";
import { paintGoals, paintMallet, paintPuck, paintTable, TEAMS } from "./paint.ts";

const [FRAME_HALF_WIDTH, FRAME_HALF_LENGTH] = [HALF_WIDTH + 36, HALF_LENGTH + 62];
const FRAME: WorldFrame = {
  x: -FRAME_HALF_WIDTH,
  y: -FRAME_HALF_LENGTH,
  width: 2 * FRAME_HALF_WIDTH,
  height: 2 * FRAME_HALF_LENGTH,
  mayTurn: true,
};
/** The shot clock appears once the puck has been in one half for this long. */
const SHOT_CLOCK_DELAY_MS = 2000;

export function createView(
  stage: Stage<Setup, Match, Command, MatchEvent>,
  source = createMatchSource(stage),
): View<MatchEvent> & { effects: Effects } {
  const goalReplay = new GoalReplay();
  let positions = source.positions(1);
  let isReplaying = false;

  /** A faint puck where the serve will be, in a ring that closes as the countdown runs out. */
  function paintServe(context: CanvasRenderingContext2D, play: ServedPuck): void {
    const [at, { countdownMs }] = [servePositionOf(source.match, play), play];
    context.globalAlpha = 0.3;
    paintPuck(context, at);
    strokeCircle(context, at, PUCK_RADIUS + countdownMs / 45, PALETTE.ink, 5);
    context.globalAlpha = 1;
  }

  /** The seconds left to shoot, in a half that holds a puck. */
  function paintShotClock(context: CanvasRenderingContext2D, camera: Camera, half: Seat): void {
    const heldMs = Math.max(...pucksOf(source.match).map((play) => (play.half === half ? play.heldMs : 0)));
    if (heldMs < SHOT_CLOCK_DELAY_MS || (source.match.attempt && half === 1)) return;
    const leftMs = SHOT_CLOCK_MS - heldMs;
    const { x, y } = camera.toScreen(
      orientToNearSeat(source, { x: 0, y: 0.62 * HALF_LENGTH * sideOf(half) }),
    );
    context.save();
    context.setTransform(new DOMMatrix().scale(context.canvas.width / camera.screen.width));
    context.translate(x, y);
    // On a shared upright screen, blue sits at the top, so turn the clock to face them.
    if (source.isSharedScreen && half === 1 && camera.screen.height > camera.screen.width)
      context.rotate(Math.PI);
    const { colour } = TEAMS[half];
    context.globalAlpha = leftMs < 3000 ? 0.9 : 0.45;
    strokeCircle(context, { x: 0, y: 0 }, 105 * camera.scale, `${colour}33`, 16 * camera.scale);
    context.fillStyle = context.strokeStyle = colour;
    context.textAlign = "center";
    context.textBaseline = "middle";
    context.font = canvasFont(110 * camera.scale);
    context.fillText(String(Math.ceil(leftMs / 1000)), 0, -20 * camera.scale);
    context.font = canvasFont(40 * camera.scale);
    context.fillText(m.table_shoot(), 0, 48 * camera.scale);
    context.beginPath();
    context.arc(0, 0, 105 * camera.scale, -Math.PI / 2, Math.PI * ((2 * leftMs) / SHOT_CLOCK_MS - 0.5));
    context.lineWidth = 16 * camera.scale;
    context.lineCap = "round";
    context.stroke();
    context.restore();
  }

  const live: Paint = (context, camera) => {
    for (const half of SEATS) paintShotClock(context, camera, half);
    context.rotate(source.nearSeat * Math.PI);
    effects.paintUnderPuck(context);
    pucksOf(source.match).forEach((play, k) => {
      const at = k === 0 ? positions.puck : positions.second;
      if (at) paintPuck(context, at);
      else if (play.countdownMs > 0) paintServe(context, play);
    });
    paintGoals(context, HALF_LENGTH, source.match.table);
    const shadowOffset = orientToNearSeat(source, camera.directionToWorld({ x: 0.14, y: 0.22 }));
    for (const seat of SEATS) paintMallet(context, shadowOffset, seat, positions.mallets[seat]);
  };

  const surface = new Surface(source.host, {
    signal: source.signal,
    world: FRAME,
    still: (context) => paintTable(context),
    live,
    overlay: (context) => effects.paintBanners(context),
  });
  const effects: Effects = new Effects(source, surface);
  surface.canvas.style.cursor = "crosshair";

  function showEvent(event: MatchEvent): void {
    effects.react(event);
    if (event.type === "hit") {
      goalReplay.addPuckKeyframe(
        {
          x: event.x + event.nx * PUCK_RADIUS,
          y: event.y + event.ny * PUCK_RADIUS,
        },
        event.isSecond,
      );
    } else if (event.type === "goal" && winnerOf(source.match) !== undefined) {
      goalReplay.start({ x: event.x, y: (HALF_LENGTH + PUCK_RADIUS) * -sideOf(event.seat) }, event.isSecond);
    }
  }

  return {
    effects,
    control: watchControls(source, surface),
    react(event) {
      if (!source.isPredicted) showEvent(event);
    },
    draw({ elapsedMs, blend }) {
      source.advance(elapsedMs).forEach(showEvent);
      const winner = winnerOf(source.match);
      if (winner === undefined) goalReplay.reset();
      const current = source.positions(blend);
      const replayed = goalReplay.advance(elapsedMs, current);
      if (replayed && !isReplaying && winner !== undefined) effects.showReplayBanner(winner);
      isReplaying = replayed !== undefined;
      positions = replayed ?? current;
      effects.advance(elapsedMs, positions, isReplaying);
      surface.render();
    },
  };
}
