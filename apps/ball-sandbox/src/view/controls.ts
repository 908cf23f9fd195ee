import type { Surface } from "@carom/canvas-renderer";
import { type Point, watchDrags } from "@carom/input";
import { contains } from "@carom/physics";
import type { Stage } from "@carom/shell";
import { BOX } from "../rules/box.ts";
import type { Command, Sandbox, Setup } from "../rules/index.ts";

/** A press that is shorter and stiller than this is a tap, which leaves a new ball its own speed. */
const TAP = { ms: 250, units: 12 };

const rounded = ({ x, y }: Point): Point => ({ x: Math.round(x), y: Math.round(y) });

/** Lets each pointer grab a ball, or make one, and throw it. */
export function watchControls(stage: Stage<Setup, Sandbox, Command>, surface: Surface): void {
  watchDrags(surface.canvas, {
    signal: stage.signal,
    toWorld: surface.toWorld,
    grab(pointer) {
      const { id: hand, timeStamp } = pointer;
      if (stage.send({ type: "grab", hand, ...rounded(pointer) }, { timeStamp })) return pointer;
      if (contains(BOX, pointer)) stage.tell("There is no room for another ball.");
      return undefined;
    },
    move: (_, pointer) => stage.send({ type: "drag", hand: pointer.id, ...rounded(pointer) }, pointer),
    drop(start, { id: hand, x, y, timeStamp }, velocity) {
      const tap = timeStamp - start.timeStamp < TAP.ms && Math.hypot(x - start.x, y - start.y) < TAP.units;
      const { x: vx, y: vy } = rounded(velocity);
      stage.send(tap ? { type: "release", hand } : { type: "throw", hand, vx, vy }, { timeStamp });
    },
    cancel: ({ id: hand }) => stage.send({ type: "release", hand }),
  });
}
