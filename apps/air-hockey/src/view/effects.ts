import {
  easeOut,
  Particles,
  type Point,
  popAt,
  type Surface,
  strokeCircle,
  Tweens,
} from "@carom/canvas-renderer";
import { canvasFont, PALETTE } from "@carom/shell";
import type { MatchEvent } from "../rules/index.ts";
import { winnerOf } from "../rules/match.ts";
import { HALF_LENGTH, HALF_WIDTH, PUCK_RADIUS, type Seat, sideOf } from "../rules/table.ts";
import { paintTrail, TEAMS, traceIce } from "./paint.ts";
import { CHEER_MS } from "./slow-motion.ts";
import { GOAL_AGAINST, GOAL_FOR, HANDOVER, MALLET_HIT, RAIL_HIT } from "./sounds.ts";
import { facing, type Table } from "./table.ts";

const TRAIL_MS = 150;
/** The closing speed, in millimetres a second, of the loudest hit. */
const HARDEST_HIT = 6000;
/** A pinned puck is struck on every step. Only one hit in this long is heard and seen. */
const HIT_GAP_MS = 45;

/** All that answers the play without being part of it: the trail, flashes, confetti and sounds. */
export class Effects {
  readonly #table: Table;
  readonly #surface: Surface;
  readonly #onIce = new Tweens();
  readonly #banners = new Tweens();
  readonly #particles = new Particles();
  #trail: (Point & { atMs: number })[] = [];
  #lastHitter: Seat = 0;
  #nowMs = 0;
  #lastHitMs = 0;

  constructor(table: Table, surface: Surface) {
    this.#table = table;
    this.#surface = surface;
  }

  react(event: MatchEvent): void {
    if (event.type === "hit") this.#hit(event);
    if (event.type === "goal") this.#goal(event);
    if (event.type === "handover") {
      this.#table.play(HANDOVER);
      this.#announce("Time's up", TEAMS[event.seat].colour, 150, 0.42 * sideOf(event.seat), 1200);
    }
  }

  announceReplay(winner: Seat): void {
    this.#announce("Replay", PALETTE.ink, 90, 0.57 * sideOf(winner), 2200);
  }

  advance(elapsedMs: number, puck: Point | undefined, slowed: boolean): void {
    this.#nowMs += elapsedMs;
    this.#trail = this.#trail.filter(({ atMs }) => this.#nowMs - atMs < (slowed ? 3 : 1) * TRAIL_MS);
    if (puck) this.#trail.push({ ...puck, atMs: this.#nowMs });
    for (const each of [this.#onIce, this.#banners, this.#particles]) each.advance(elapsedMs);
  }

  paintUnder(context: CanvasRenderingContext2D): void {
    paintTrail(context, this.#trail, this.#lastHitter);
    this.#onIce.paint(context);
    this.#particles.paint(context);
  }

  /** In screen pixels, so that words stay upright. */
  paintBanners(context: CanvasRenderingContext2D): void {
    this.#banners.paint(context);
  }

  #hit({ seat, x, y, nx, ny, speed }: Extract<MatchEvent, { type: "hit" }>): void {
    this.#lastHitter = seat ?? this.#lastHitter;
    this.#trail.push({ x: x + nx * PUCK_RADIUS, y: y + ny * PUCK_RADIUS, atMs: this.#nowMs });
    if (this.#nowMs - this.#lastHitMs < HIT_GAP_MS) return;
    this.#lastHitMs = this.#nowMs;

    const strength = Math.min(1, speed / HARDEST_HIT);
    const { colour } = TEAMS[this.#lastHitter];
    this.#table.play(seat === undefined ? RAIL_HIT : MALLET_HIT, {
      volume: 0.15 + 0.85 * strength,
      pitch: 0.85 + 0.4 * strength,
    });
    this.#onIce.add({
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

  #goal({ seat: scorer, x }: Extract<MatchEvent, { type: "goal" }>): void {
    const { colour } = TEAMS[scorer];
    const side = -sideOf(scorer);
    const mouth = { x, y: HALF_LENGTH * side };
    this.#table.play(this.#table.shared || scorer === this.#table.near ? GOAL_FOR : GOAL_AGAINST);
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
    this.#onIce.add({
      durationMs: 900,
      paint(context, progress) {
        traceIce(context);
        context.clip();
        context.globalAlpha = 0.35 * (1 - progress);
        context.fillStyle = colour;
        context.fillRect(-HALF_WIDTH, 0, 2 * HALF_WIDTH, HALF_LENGTH * side);
      },
    });
    // In the scorer's half, clear of the next serve, and gone before a replay.
    this.#announce(
      "Goal!",
      colour,
      210,
      -0.57 * side,
      winnerOf(this.#table.match) === undefined ? 1500 : CHEER_MS,
    );
  }

  /** Shows words across the table, `along` of the way from the centre line to red's goal. */
  #announce(words: string, colour: string, size: number, along: number, durationMs: number): void {
    this.#banners.add({
      durationMs,
      paint: (context, progress) => {
        const { camera } = this.#surface;
        const at = camera.toScreen(facing(this.#table, { x: 0, y: along * HALF_LENGTH }));
        popAt(context, at, progress);
        context.font = canvasFont(size * camera.scale);
        context.fillStyle = colour;
        context.fillText(words, 0, 0);
      },
    });
  }
}
