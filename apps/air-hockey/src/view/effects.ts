import {
  applyPopupTransform,
  easeOut,
  Particles,
  type Point,
  type Surface,
  strokeCircle,
  Tweens,
} from "@carom/canvas-renderer";
import { canvasFont, PALETTE } from "@carom/ui";
import { m } from "#messages";
import type { MatchEvent } from "../rules/index.ts";
import type { Positions } from "../rules/interpolation.ts";
import { winnerOf } from "../rules/match.ts";
import { HALF_LENGTH, HALF_WIDTH, PUCK_RADIUS, type Seat, sideOf } from "../rules/table.ts";
import { CELEBRATION_MS } from "./goal-replay.ts";
import { type MatchSource, orientToNearSeat } from "./match-source.ts";
import { paintTrail, TEAMS, traceTable } from "./paint.ts";
import { GOAL_AGAINST, GOAL_FOR, HANDOVER, MALLET_HIT, RAIL_HIT } from "./sounds.ts";

const TRAIL_MS = 150;
/** The closing speed, in millimetres a second, of the loudest hit. */
const LOUDEST_HIT_SPEED = 6000;
/** A trapped puck is hit on every step, so at most one hit in this time gets a sound and a flash. */
const MIN_HIT_GAP_MS = 45;

/** Feedback that has no effect on play: the trail, flashes, confetti, banners and sounds. */
export class Effects {
  readonly #source: MatchSource;
  readonly #surface: Surface;
  readonly #tableTweens = new Tweens();
  readonly #banners = new Tweens();
  readonly #particles = new Particles();
  /** One for each puck. */
  readonly #trails: { points: (Point & { atMs: number })[]; lastHitter: Seat }[] = [
    { points: [], lastHitter: 0 },
    { points: [], lastHitter: 1 },
  ];
  #nowMs = 0;
  #lastHitMs = 0;

  constructor(source: MatchSource, surface: Surface) {
    this.#source = source;
    this.#surface = surface;
  }

  react(event: MatchEvent): void {
    if (event.type === "hit") this.#showHit(event);
    if (event.type === "goal") this.#showGoal(event);
    if (event.type === "handover") {
      this.#source.play(HANDOVER);
      this.#showBanner(m.table_time_up(), TEAMS[event.seat].colour, 150, 0.42 * sideOf(event.seat), 1200);
    }
  }

  /** Says in the middle of the table what went wrong. */
  showFault(text: string): void {
    this.#source.play(HANDOVER);
    this.#showBanner(text, PALETTE.ink, 110, -0.25, 1100);
  }

  showReplayBanner(winner: Seat): void {
    this.#showBanner(m.table_replay(), PALETTE.ink, 90, 0.57 * sideOf(winner), 2200);
  }

  advance(elapsedMs: number, { puck, second }: Positions, isSlowMotion: boolean): void {
    this.#nowMs += elapsedMs;
    [puck, second].forEach((at, k) => {
      const trail = this.#trails[k];
      trail.points = trail.points.filter(
        ({ atMs }) => this.#nowMs - atMs < (isSlowMotion ? 3 : 1) * TRAIL_MS,
      );
      if (at) trail.points.push({ ...at, atMs: this.#nowMs });
    });
    for (const each of [this.#tableTweens, this.#banners, this.#particles]) each.advance(elapsedMs);
  }

  paintUnderPuck(context: CanvasRenderingContext2D): void {
    for (const { points, lastHitter } of this.#trails) paintTrail(context, points, lastHitter);
    this.#tableTweens.paint(context);
    this.#particles.paint(context);
  }

  /** In screen pixels, so that text stays upright. */
  paintBanners(context: CanvasRenderingContext2D): void {
    this.#banners.paint(context);
  }

  #showHit({ seat, x, y, nx, ny, speed, isSecond }: Extract<MatchEvent, { type: "hit" }>): void {
    const trail = this.#trails[isSecond ? 1 : 0];
    trail.lastHitter = seat ?? trail.lastHitter;
    trail.points.push({ x: x + nx * PUCK_RADIUS, y: y + ny * PUCK_RADIUS, atMs: this.#nowMs });
    if (this.#nowMs - this.#lastHitMs < MIN_HIT_GAP_MS) return;
    this.#lastHitMs = this.#nowMs;

    const strength = Math.min(1, speed / LOUDEST_HIT_SPEED);
    const { colour } = TEAMS[trail.lastHitter];
    this.#source.play(seat === undefined ? RAIL_HIT : MALLET_HIT, {
      volume: 0.15 + 0.85 * strength,
      pitch: 0.85 + 0.4 * strength,
    });
    this.#tableTweens.add({
      durationMs: 260,
      paint(context, progress) {
        context.globalAlpha = (1 - progress) * (0.25 + 0.6 * strength);
        strokeCircle(
          context,
          { x, y },
          (35 + 85 * strength) * easeOut(progress),
          colour,
          4 + 10 * (1 - progress),
        );
      },
    });
    const count = Math.floor(9 * strength);
    this.#particles.burst({
      x,
      y,
      count,
      colour,
      reach: 170,
      radius: 9,
      lifeMs: 380,
      toward: { x: nx, y: ny },
    });
  }

  #showGoal({ seat: scorer, x }: Extract<MatchEvent, { type: "goal" }>): void {
    const { colour } = TEAMS[scorer];
    const side = -sideOf(scorer);
    const mouth = { x, y: HALF_LENGTH * side };
    this.#source.play(
      this.#source.isSharedScreen || scorer === this.#source.nearSeat ? GOAL_FOR : GOAL_AGAINST,
    );
    for (const confetti of [colour, "#f5b722"]) {
      this.#particles.burst({
        ...mouth,
        count: 26,
        colour: confetti,
        reach: 760,
        radius: 20,
        lifeMs: 1300,
        toward: { x: 0, y: -side },
      });
    }
    this.#tableTweens.add({
      durationMs: 900,
      paint(context, progress) {
        traceTable(context);
        context.clip();
        context.globalAlpha = 0.35 * (1 - progress);
        context.fillStyle = colour;
        context.fillRect(-HALF_WIDTH, 0, 2 * HALF_WIDTH, HALF_LENGTH * side);
      },
    });
    // In the scorer's half, clear of the next serve, and gone before a replay.
    this.#showBanner(
      m.table_goal(),
      colour,
      210,
      -0.57 * side,
      winnerOf(this.#source.match) === undefined ? 1500 : CELEBRATION_MS,
    );
  }

  /** Shows text on the table, `yFraction` of the way from the centre line to red's goal. */
  #showBanner(text: string, colour: string, size: number, yFraction: number, durationMs: number): void {
    this.#banners.add({
      durationMs,
      paint: (context, progress) => {
        const { camera } = this.#surface;
        const at = camera.toScreen(orientToNearSeat(this.#source, { x: 0, y: yFraction * HALF_LENGTH }));
        applyPopupTransform(context, at, progress);
        context.font = canvasFont(size * camera.scale);
        context.fillStyle = colour;
        context.fillText(text, 0, 0);
      },
    });
  }
}
