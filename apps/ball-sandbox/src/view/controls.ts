import type { Surface } from "@carom/canvas-renderer";
import { distance } from "@carom/engine";
import { type Point, type Pointer, watchDrags, watchWheel } from "@carom/input";
import { contains } from "@carom/physics";
import { formatCount } from "@carom/shell";
import type { Lab, Tool } from "../lab/lab.ts";
import { ballNear } from "../rules/hands.ts";
import { MAX_WALLS } from "../rules/layout.ts";
import type { Hand } from "../rules/sandbox.ts";

/** What a pointer does from its press to its release. Its places are in CSS pixels. */
interface Gesture {
  move(pointer: Pointer): void;
  drop?(pointer: Pointer, velocity: Point): void;
  /** Undoes what it can. It also follows a `drop`. */
  end(): void;
}

/** How far each tool works, in CSS pixels on a screen 700 across. */
const REACH_PX: Partial<Record<Tool, number>> = { pour: 34, erase: 30, attract: 190, repel: 130 };
const GRAB_PX = 22;
/** A press that is shorter and stiller than this is a tap. */
const TAP = { ms: 300, px: 8 };
/** A drawn line gets a corner every so many pixels. */
const SEGMENT_PX = 12;
const FULL = "There is no room for more balls. Raise the count under Physics, and the box grows.";

const tenths = (value: number): number => Math.round(10 * value) / 10;

/** Gives each pointer the chosen tool. */
export class Controls {
  /** The walls that are being drawn, in world units. */
  readonly sketches = new Set<Point[]>();
  /** Where the mouse or an erasing finger is, in CSS pixels. */
  cursor: Point | undefined;
  readonly #lab: Lab;
  readonly #surface: Surface;
  /** The pointers that move the view. */
  readonly #grips = new Map<number, Point>();

  constructor(lab: Lab, surface: Surface) {
    const { signal } = lab.stage;
    this.#lab = lab;
    this.#surface = surface;
    watchDrags<Gesture>(surface.canvas, {
      signal,
      grab: (pointer) => this.#begin(pointer),
      move: (gesture, pointer) => {
        if (!pointer.touch) this.cursor = pointer;
        gesture.move(pointer);
      },
      drop(gesture, pointer, velocity) {
        gesture.drop?.(pointer, velocity);
        gesture.end();
      },
      cancel: (gesture) => gesture.end(),
      hover: (pointer) => (this.cursor = pointer),
    });
    watchWheel(surface.canvas, { signal, zoom: (factor, about) => this.#zoom(factor, about) });
  }

  /** How far a tool works, in world units. */
  reachOf(tool: Tool): number | undefined {
    const { screen, scale } = this.#surface.camera;
    const pixels = REACH_PX[tool];
    return pixels && tenths((pixels * Math.max(0.6, Math.min(screen.width, screen.height) / 700)) / scale);
  }

  #placeOf(pointer: Point): Point {
    const { x, y } = this.#surface.toWorld(pointer);
    return { x: tenths(x), y: tenths(y) };
  }

  #begin(pointer: Pointer): Gesture | undefined {
    const { tool } = this.#lab.choices.get();
    if (tool === "move") return this.#move(pointer);
    if (tool === "wall") return this.#draw(pointer);
    return tool === "erase" ? this.#erase(pointer) : this.#hold(pointer, tool);
  }

  #hold(start: Pointer, tool: Hand["tool"]): Gesture | undefined {
    const lab = this.#lab;
    const { stage } = lab;
    const { scale } = this.#surface.camera;
    const hand = start.id;
    const place = this.#placeOf(start);
    const reach = this.reachOf(tool) ?? tenths(GRAB_PX / scale);
    const caught = tool === "throw" ? ballNear(stage.state, place, reach) : undefined;
    if (!stage.send({ type: "press", hand, tool, reach, ...place })) {
      if (contains({ x: 0, y: 0, ...stage.state.box }, place)) stage.tell(FULL);
      return undefined;
    }
    return {
      move: (pointer) => stage.send({ type: "drag", hand, ...this.#placeOf(pointer) }),
      drop(pointer, velocity) {
        if (pointer.timeStamp - start.timeStamp > TAP.ms || distance(pointer, start) > TAP.px) {
          stage.send({
            type: "throw",
            hand,
            vx: Math.round(velocity.x / scale),
            vy: Math.round(velocity.y / scale),
          });
        } else if (tool === "throw") {
          stage.send({ type: "release", hand });
          lab.choose({ selected: caught });
        }
      },
      end: () => stage.send({ type: "release", hand }),
    };
  }

  #draw(start: Pointer): Gesture {
    const { stage } = this.#lab;
    // The last point follows the pointer until it is far enough to stay.
    const line = [this.#placeOf(start), this.#placeOf(start)];
    let corner: Point = start;
    this.sketches.add(line);
    return {
      move: (pointer) => {
        line[line.length - 1] = this.#placeOf(pointer);
        if (distance(pointer, corner) < SEGMENT_PX || line.length > MAX_WALLS) return;
        line.push(this.#placeOf(pointer));
        corner = pointer;
      },
      drop: () => {
        if (stage.send({ type: "wall", line })) this.#lab.unsaved.set(true);
        else stage.tell(`A scene has room for ${formatCount(MAX_WALLS)} pieces of wall. Erase some first.`);
      },
      end: () => this.sketches.delete(line),
    };
  }

  #erase(start: Pointer): Gesture {
    let last = this.#placeOf(start);
    const rub = (pointer: Pointer): void => {
      const reach = this.reachOf("erase") ?? 1;
      const to = this.#placeOf(pointer);
      // A quick stroke leaves no gaps.
      const dabs = Math.max(1, Math.ceil(distance(last, to) / reach));
      for (let k = 1; k <= dabs; k++) {
        const [x, y] = [last.x + ((to.x - last.x) * k) / dabs, last.y + ((to.y - last.y) * k) / dabs];
        this.#lab.stage.send({ type: "erase", reach, x: tenths(x), y: tenths(y) });
      }
      last = to;
      this.cursor = pointer;
    };
    rub(start);
    return { move: rub, end: () => start.touch && (this.cursor = undefined) };
  }

  /** One finger pans. Two also zoom, each about the other. */
  #move(start: Pointer): Gesture {
    const grips = this.#grips.set(start.id, start);
    return {
      move: (pointer) => {
        const before = grips.get(start.id) ?? pointer;
        const other = [...grips].find(([id]) => id !== start.id)?.[1];
        grips.set(start.id, pointer);
        const share = 1 / (grips.size * this.#surface.camera.scale);
        this.#lab.lens.panBy({ x: (pointer.x - before.x) * share, y: (pointer.y - before.y) * share });
        this.#surface.reframe();
        if (!other) return;
        const middle = { x: (pointer.x + other.x) / 2, y: (pointer.y + other.y) / 2 };
        this.#zoom((distance(pointer, other) + 1) / (distance(before, other) + 1), middle);
      },
      end: () => grips.delete(start.id),
    };
  }

  #zoom(factor: number, about: Point): void {
    this.#lab.lens.zoomBy(factor, this.#surface.toWorld(about));
    this.#surface.reframe();
  }
}
