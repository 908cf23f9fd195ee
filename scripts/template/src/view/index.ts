import { fillRounded, lerp, Particles, type Point, Surface } from "@carom/canvas-renderer";
import { watchDrags } from "@carom/input";
import type { Stage, View } from "@carom/shell";
import { type Caught, type Command, FIELD, MAX_SPEED, type Setup, type State } from "../rules/index.ts";
import { FLOOR, GOLD, paintBall, paintStar } from "./paint.ts";

export function view(stage: Stage<Setup, State, Command>): View<Caught> {
  const { state, signal } = stage;
  const sparks = new Particles();
  let aim: Point | undefined;
  let blend = 1;
  const surface = new Surface(stage.host, {
    signal,
    world: { x: -20, y: -20, width: FIELD.width + 40, height: FIELD.height + 40, mayTurn: true },
    still: (context) => fillRounded(context, { x: 0, y: 0, ...FIELD }, 28, FLOOR),
    live(context) {
      const { x, y, lastX, lastY } = state.world.disc(state.ball);
      for (const star of state.stars) paintStar(context, state.world.disc(star), stage.now);
      paintBall(
        context,
        { x: lerp(lastX, x, blend), y: lerp(lastY, y, blend) },
        state.catches ? undefined : aim,
      );
      sparks.paint(context);
    },
  });
  watchDrags<Point>(surface.canvas, {
    signal,
    toWorld: surface.toWorld,
    grab: (pointer) => pointer,
    move(from, to) {
      const gain = Math.min(8, MAX_SPEED / Math.hypot(from.x - to.x, from.y - to.y));
      aim = { x: Math.trunc(gain * (from.x - to.x)), y: Math.trunc(gain * (from.y - to.y)) };
    },
    drop() {
      if (aim && Math.hypot(aim.x, aim.y) > 100) stage.send({ vx: aim.x, vy: aim.y });
      aim = undefined;
    },
    cancel: () => (aim = undefined),
  });
  return {
    react({ x, y, points }) {
      sparks.burst({ x, y, count: 10 + points / 2, colour: GOLD, reach: 130, radius: 8, lifeMs: 600 });
      stage.play([{ wave: "triangle", hz: 440 + 9 * points, ms: 220, gain: 0.3 }]);
    },
    draw(frame) {
      blend = state.catches ? frame.blend : 1;
      sparks.advance(frame.elapsedMs);
      surface.render();
    },
  };
}
