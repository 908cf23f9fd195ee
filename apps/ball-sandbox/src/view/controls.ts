import type { Surface } from "@carom/canvas-renderer";
import { distance } from "@carom/engine";
import { type Point, type Pointer, watchDrags, watchWheel } from "@carom/input";
import { contains } from "@carom/physics";
import { formatCount } from "@carom/ui";
import { m } from "#messages";
import type { SandboxController, Tool } from "../controller/sandbox-controller.ts";
import { findBallNear } from "../rules/pointer-tools.ts";
import type { ToolPointer } from "../rules/sandbox.ts";
import { MAX_WALLS } from "../rules/scene-data.ts";

/** What a pointer does from its press to its release. Positions are in CSS pixels. */
interface Gesture {
  move(pointer: Pointer): void;
  drop?(pointer: Pointer, velocity: Point): void;
  /** Cleans up, after a `drop` or when the gesture is cancelled. */
  end(): void;
}

/** Each tool's radius, in CSS pixels on a screen 700 across. */
const REACH_PX: Partial<Record<Tool, number>> = { pour: 34, erase: 30, attract: 190, repel: 130 };
const GRAB_PX = 22;
/** A press within this duration and distance is a tap. */
const TAP = { ms: 300, px: 8 };
/** The length of each segment of a drawn wall. */
const SEGMENT_PX = 12;

const roundToTenth = (value: number): number => Math.round(10 * value) / 10;

/** Turns pointer input into commands for the active tool. */
export class Controls {
  /** The walls that are being drawn, in world units. */
  readonly wallDrafts = new Set<Point[]>();
  /** Where the mouse or an erasing finger is, in CSS pixels. */
  cursor: Point | undefined;
  readonly #controller: SandboxController;
  readonly #surface: Surface;
  /** The last position of each pointer that is panning or pinching. */
  readonly #panPointers = new Map<number, Point>();

  constructor(controller: SandboxController, surface: Surface) {
    const { signal } = controller.stage;
    this.#controller = controller;
    this.#surface = surface;
    watchDrags<Gesture>(surface.canvas, {
      signal,
      grab: (pointer) => this.#startGesture(pointer),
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

  /** A tool's radius, in world units. */
  reachOf(tool: Tool): number | undefined {
    const { screen, scale } = this.#surface.camera;
    const pixels = REACH_PX[tool];
    return (
      pixels && roundToTenth((pixels * Math.max(0.6, Math.min(screen.width, screen.height) / 700)) / scale)
    );
  }

  #toWorld(pointer: Point): Point {
    const { x, y } = this.#surface.toWorld(pointer);
    return { x: roundToTenth(x), y: roundToTenth(y) };
  }

  #startGesture(pointer: Pointer): Gesture | undefined {
    const { tool } = this.#controller.uiState.get();
    if (tool === "move") return this.#startPanZoom(pointer);
    if (tool === "wall") return this.#startWall(pointer);
    return tool === "erase" ? this.#startErase(pointer) : this.#startHold(pointer, tool);
  }

  #startHold(start: Pointer, tool: ToolPointer["tool"]): Gesture | undefined {
    const controller = this.#controller;
    const { stage } = controller;
    const { scale } = this.#surface.camera;
    const hand = start.id;
    const point = this.#toWorld(start);
    const reach = this.reachOf(tool) ?? roundToTenth(GRAB_PX / scale);
    const grabbed = tool === "throw" ? findBallNear(stage.state, point, reach) : undefined;
    if (!stage.send({ type: "press", hand, tool, reach, ...point })) {
      if (contains({ x: 0, y: 0, ...stage.state.box }, point)) stage.tell(m.notice_box_full());
      return undefined;
    }
    return {
      move: (pointer) => stage.send({ type: "drag", hand, ...this.#toWorld(pointer) }),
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
          controller.updateUiState({ selected: grabbed });
        }
      },
      end: () => stage.send({ type: "release", hand }),
    };
  }

  #startWall(start: Pointer): Gesture {
    const { stage } = this.#controller;
    // The last point follows the pointer until the segment is long enough, and a new one starts.
    const line = [this.#toWorld(start), this.#toWorld(start)];
    let corner: Point = start;
    this.wallDrafts.add(line);
    return {
      move: (pointer) => {
        line[line.length - 1] = this.#toWorld(pointer);
        if (distance(pointer, corner) < SEGMENT_PX || line.length > MAX_WALLS) return;
        line.push(this.#toWorld(pointer));
        corner = pointer;
      },
      drop: () => {
        if (stage.send({ type: "wall", line })) this.#controller.hasUnsavedChanges.set(true);
        else stage.tell(m.notice_too_many_walls({ max: formatCount(MAX_WALLS) }));
      },
      end: () => this.wallDrafts.delete(line),
    };
  }

  #startErase(start: Pointer): Gesture {
    let last = this.#toWorld(start);
    const eraseTo = (pointer: Pointer): void => {
      const reach = this.reachOf("erase") ?? 1;
      const to = this.#toWorld(pointer);
      // Erase along the whole path, so that a fast stroke leaves no gaps.
      const steps = Math.max(1, Math.ceil(distance(last, to) / reach));
      for (let k = 1; k <= steps; k++) {
        const [x, y] = [last.x + ((to.x - last.x) * k) / steps, last.y + ((to.y - last.y) * k) / steps];
        this.#controller.stage.send({ type: "erase", reach, x: roundToTenth(x), y: roundToTenth(y) });
      }
      last = to;
      this.cursor = pointer;
    };
    eraseTo(start);
    return { move: eraseTo, end: () => start.touch && (this.cursor = undefined) };
  }

  /** One finger pans. Two also zoom, about their midpoint. */
  #startPanZoom(start: Pointer): Gesture {
    const pointers = this.#panPointers.set(start.id, start);
    return {
      move: (pointer) => {
        const before = pointers.get(start.id) ?? pointer;
        const other = [...pointers].find(([id]) => id !== start.id)?.[1];
        pointers.set(start.id, pointer);
        const share = 1 / (pointers.size * this.#surface.camera.scale);
        this.#controller.panZoom.panBy({
          x: (pointer.x - before.x) * share,
          y: (pointer.y - before.y) * share,
        });
        this.#surface.reframe();
        if (!other) return;
        const middle = { x: (pointer.x + other.x) / 2, y: (pointer.y + other.y) / 2 };
        this.#zoom((distance(pointer, other) + 1) / (distance(before, other) + 1), middle);
      },
      end: () => pointers.delete(start.id),
    };
  }

  #zoom(factor: number, about: Point): void {
    this.#controller.panZoom.zoomBy(factor, this.#surface.toWorld(about));
    this.#surface.reframe();
  }
}
