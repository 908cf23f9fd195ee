import type { Sound } from "@carom/audio";
import { easeOut, type Point, strokeCircle, Tweens } from "@carom/canvas-renderer";
import { clamp } from "@carom/engine";
import { PALETTE, type Stage } from "@carom/shell";
import type { Command, Sandbox, SandboxEvent, Setup } from "../rules/index.ts";
import { ballCount } from "../rules/sandbox.ts";

/** The closing speed of the loudest hit. */
const HARDEST_HIT = 1800;
/** However many balls there are, at most one sound in this long is heard. */
const GAP_MS = 50;
/** In a larger crowd, rings would only clutter. */
const MAX_RINGED = 100;

const CLICK: Sound = [
  { wave: "sine", hz: 1100, toHz: 900, ms: 45, gain: 0.5 },
  { wave: "noise", hz: 3000, ms: 18, gain: 0.3 },
];
const POP: Sound = [{ wave: "sine", hz: 320, toHz: 760, ms: 90, gain: 0.25 }];
const RUB: Sound = [{ wave: "noise", hz: 1800, toHz: 700, ms: 70, gain: 0.25 }];
const SHUFFLE: Sound = [{ wave: "noise", hz: 500, toHz: 2600, ms: 260, gain: 0.4 }];

/** The sounds and rings that answer the rules' events. */
export class Effects {
  readonly #stage: Stage<Setup, Sandbox, Command>;
  readonly #rings = new Tweens();
  #quietMs = 0;

  constructor(stage: Stage<Setup, Sandbox, Command>) {
    this.#stage = stage;
  }

  react(event: SandboxEvent): void {
    if (event.type === "hit") {
      const strength = Math.min(1, event.speed / HARDEST_HIT);
      if (!this.#sound(CLICK, strength, clamp(15 / event.radius, 0.6, 2.5))) return;
      this.#ring(event, 10 + 50 * strength, 0.2 + 0.7 * strength);
    } else if (event.type === "added") {
      const ball = this.#stage.state.world.disc(event.ball);
      if (this.#sound(POP)) this.#ring(ball, 3 * ball.radius, 0.9);
    } else if (event.type !== "rewound") {
      this.#sound(event.type === "erased" ? RUB : SHUFFLE);
    }
  }

  advance(elapsedMs: number): void {
    this.#quietMs += elapsedMs;
    this.#rings.advance(elapsedMs);
  }

  paint(context: CanvasRenderingContext2D): void {
    this.#rings.paint(context);
  }

  #ring(at: Point, reach: number, opacity: number): void {
    if (ballCount(this.#stage.state) > MAX_RINGED) return;
    this.#rings.add({
      durationMs: 320,
      paint(context, progress) {
        context.globalAlpha = opacity * (1 - progress);
        strokeCircle(context, at, reach * easeOut(progress), PALETTE.paper, 2.5);
      },
    });
  }

  /** Plays a sound unless another has just been played, and says whether it did. */
  #sound(sound: Sound, volume = 1, pitch = 1): boolean {
    if (this.#quietMs < GAP_MS) return false;
    this.#quietMs = 0;
    this.#stage.play(sound, { volume, pitch });
    return true;
  }
}
