import { type Camera, lerp, prefersCalm, Surface, Swarm } from "@carom/canvas-renderer";
import type { Disc, Handle } from "@carom/physics";
import type { View } from "@carom/shell";
import type { Lab, Tool } from "../lab/lab.ts";
import type { SandboxEvent } from "../rules/index.ts";
import { BALL_COLOURS, colourDiscs } from "./colours.ts";
import { Controls } from "./controls.ts";
import { Effects } from "./effects.ts";
import { paintBox, paintCounters, paintStrings, paintWalls } from "./furniture.ts";
import { paintArrows, paintHalo, paintReach, paintSpin } from "./marks.ts";
import { Trails } from "./trails.ts";

const CURSORS: Partial<Record<Tool, string>> = { throw: "grab", move: "move" };

/** Three canvases, one over the other: the floor, the balls, and what marks them. */
export function view(lab: Lab): View<SandboxEvent> {
  const { stage } = lab;
  const { state: sandbox, signal } = stage;
  const effects = new Effects(stage);
  const trails = new Trails();
  let colours: Uint8Array = new Uint8Array(0);
  let blend = 1;
  let clockMs = 0;
  let framed = lab.lens.frame;
  let floorMoves = true;

  function drawnAs(ball: Handle): Disc {
    const disc = sandbox.world.disc(ball);
    return { ...disc, x: lerp(disc.lastX, disc.x, blend), y: lerp(disc.lastY, disc.y, blend) };
  }

  function paintFloor(context: CanvasRenderingContext2D, { scale }: Camera): void {
    paintBox(context, sandbox, 1 / scale);
    trails.paint(context, 1 / scale);
    paintStrings(context, sandbox, drawnAs, 1 / scale);
  }

  function paintTools(context: CanvasRenderingContext2D, pixel: number): void {
    const { tool, selected } = lab.choices.get();
    if (selected !== undefined && sandbox.world.has(selected)) paintHalo(context, drawnAs(selected), pixel);
    for (const hand of sandbox.hands) {
      if (hand.held) paintHalo(context, drawnAs(hand.held.ball), pixel, hand);
      else paintReach(context, hand, pixel, prefersCalm() ? 0 : clockMs);
    }
    const reach = controls.reachOf(tool);
    if (reach && controls.cursor) paintReach(context, { ...top.toWorld(controls.cursor), reach }, pixel, 0);
  }

  function paintBalls(context: CanvasRenderingContext2D, camera: Camera): void {
    const look = lab.choices.get();
    colours = colourDiscs(sandbox, look, colours);
    swarm.paint(context, sandbox.world.discs, colours, blend);
    paintWalls(context, sandbox, controls.sketches, 1 / camera.scale);
    if (sandbox.settings.friction > 0) paintSpin(context, sandbox, camera, blend);
    if (look.arrows) paintArrows(context, sandbox, camera, blend);
    effects.paint(context);
    paintTools(context, 1 / camera.scale);
  }

  function addLayer(): HTMLElement {
    const layer = stage.host.appendChild(document.createElement("div"));
    layer.style.cssText = "position: absolute; inset: 0";
    signal.addEventListener("abort", () => layer.remove());
    return layer;
  }

  const world = (): typeof framed => lab.lens.frame;
  const floor = new Surface(addLayer(), { signal, world, live: paintFloor });
  const swarm = new Swarm(addLayer(), { signal, palette: BALL_COLOURS });
  const top = new Surface(addLayer(), {
    signal,
    world,
    live: paintBalls,
    overlay: (context, camera) => paintCounters(context, sandbox, camera),
  });
  const controls = new Controls(lab, top);

  return {
    react(event) {
      if (event.type === "opened" || event.type === "rewound") trails.clear();
      effects.react(event);
    },
    draw(frame) {
      lab.update(frame.elapsedMs);
      const { tool, selected, trails: trailing } = lab.choices.get();
      blend = stage.running ? frame.blend : 1;
      clockMs += frame.elapsedMs;
      effects.advance(frame.elapsedMs);

      const reframed = framed !== lab.lens.frame;
      framed = lab.lens.frame;
      if (reframed) for (const surface of [floor, top]) surface.reframe();
      top.canvas.style.cursor = sandbox.hands.some(({ held }) => held)
        ? "grabbing"
        : (CURSORS[tool] ?? "crosshair");
      top.render();

      if (trailing) trails.note(sandbox, colours, selected);
      else trails.clear();
      // A floor with nothing on it is left as it is, once it has been wiped.
      const floorMoved = floorMoves;
      floorMoves = !trails.empty || sandbox.strings.length > 0;
      if (reframed || floorMoves || floorMoved) floor.render();
    },
  };
}
