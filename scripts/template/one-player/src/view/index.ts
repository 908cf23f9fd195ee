import { fillRoundedRect, lerp, Particles, type Point, Surface } from "@carom/canvas-renderer";
import { watchDrags } from "@carom/input";
import type { Stage, View } from "@carom/shell";
import { type Command, FIELD, MAX_SPEED, type Setup, type StarCaught, type State } from "../rules/index.ts";
import { FIELD_COLOUR, paintBall, paintStar, STAR_COLOUR } from "./paint.ts";

/** The speed that the ball gains for each unit of distance that the pointer is pulled back. */
const SPEED_PER_PULL = 8;
/** A weaker pull takes no shot. */
const MIN_SPEED = 100;

export function createView(stage: Stage<Setup, State, Command>): View<StarCaught> {
  const { state, signal } = stage;
  const particles = new Particles();
  /** The velocity that letting go would give the ball. */
  let aim: Point | undefined;
  let blend = 1;
  const surface = new Surface(stage.host, {
    signal,
    world: { x: -20, y: -20, width: FIELD.width + 40, height: FIELD.height + 40, mayTurn: true },
    still: (context) => fillRoundedRect(context, { x: 0, y: 0, ...FIELD }, 28, FIELD_COLOUR),
    live(context) {
      const { x, y, lastX, lastY } = state.world.disc(state.ball);
      for (const star of state.stars) paintStar(context, state.world.disc(star), stage.now);
      paintBall(
        context,
        { x: lerp(lastX, x, blend), y: lerp(lastY, y, blend) },
        state.catches ? undefined : aim,
      );
      particles.paint(context);
    },
  });
  watchDrags<Point>(surface.canvas, {
    signal,
    toWorld: surface.toWorld,
    grab: (pointer) => pointer,
    move(from, to) {
      const scale = Math.min(SPEED_PER_PULL, MAX_SPEED / Math.hypot(from.x - to.x, from.y - to.y));
      aim = { x: Math.trunc(scale * (from.x - to.x)), y: Math.trunc(scale * (from.y - to.y)) };
    },
    drop() {
      if (aim && Math.hypot(aim.x, aim.y) > MIN_SPEED) stage.send({ vx: aim.x, vy: aim.y });
      aim = undefined;
    },
    cancel: () => (aim = undefined),
  });
  return {
    react({ x, y, points }) {
      particles.burst({
        x,
        y,
        count: 10 + points / 2,
        colour: STAR_COLOUR,
        reach: 130,
        radius: 8,
        lifeMs: 600,
      });
      stage.play([{ wave: "triangle", hz: 440 + 9 * points, ms: 220, gain: 0.3 }]);
    },
    draw(frame) {
      blend = state.catches ? frame.blend : 1;
      particles.advance(frame.elapsedMs);
      surface.render();
    },
  };
}
