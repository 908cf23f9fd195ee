import { lerp, Particles, prefersReducedMotion, Surface, Tweens } from "@carom/canvas-renderer";
import { clamp } from "@carom/engine";
import { Actions, type Pointer, watchPointers } from "@carom/input";
import type { Stage, View } from "@carom/shell";
import { type Cell, COLUMNS, ROWS } from "../rules/grid.ts";
import type { Command, DiscDropped, Setup, State } from "../rules/index.ts";
import {
  centreOf,
  columnAt,
  DISC_COLOURS,
  HELD_ROW,
  paintDisc,
  paintGrid,
  paintLanding,
  paintWinningDisc,
  SCENE,
} from "./paint.ts";

/** The time that a disc takes to fall one row from rest. */
const FALL_MS = 140;
const KEYS = {
  left: { keys: ["ArrowLeft", "KeyA"], pad: "left" },
  right: { keys: ["ArrowRight", "KeyD"], pad: "right" },
  drop: { keys: ["Enter", "Space", "ArrowDown", "KeyS"], pad: "south" },
} as const;

export function createView(stage: Stage<Setup, State, Command>): View<DiscDropped> {
  const { state, signal } = stage;
  const [particles, tweens] = [new Particles(), new Tweens()];
  /** Online, the stage says whose side this is. Otherwise two players share the screen, or seat 1 is the computer. */
  const isShared = stage.seat === undefined && stage.setup.mode === "versus";
  const ownSeat = (): number => (isShared ? (state.turn ?? 0) : (stage.seat ?? 0));
  /** On a shared screen it waits for the last disc to land, so that a double tap doesn't play for the other player. */
  const mayDrop = (): boolean => stage.active && state.turn === ownSeat() && !(isShared && tweens.active);
  let heldColumn = Math.floor(COLUMNS / 2);
  /** The last disc that was dropped, and how far it has fallen, from 0 to 1. */
  let falling: (Cell & { progress: () => number }) | undefined;

  function heightOf({ column, row }: Cell): number {
    if (column !== falling?.column || row !== falling.row) return row;
    return lerp(HELD_ROW, row, falling.progress() ** 2);
  }

  const surface = new Surface(stage.host, {
    signal,
    world: { x: 0, y: 0, ...SCENE },
    live(context) {
      paintGrid(context, state.grid, heightOf);
      if (mayDrop()) {
        const row = state.grid[heldColumn].length;
        paintDisc(context, { column: heldColumn, row: HELD_ROW }, ownSeat());
        if (row < ROWS) paintLanding(context, { column: heldColumn, row }, ownSeat());
      }
      if (!tweens.active) for (const cell of state.win?.line ?? []) paintWinningDisc(context, cell);
      particles.paint(context);
    },
  });

  const hold = (column: number): void => void (heldColumn = clamp(column, 0, COLUMNS - 1));
  function drop(column: number): void {
    if (mayDrop()) stage.send({ column }, { seat: ownSeat() });
  }
  const follow = (pointer: Pointer): void => hold(columnAt(pointer));
  watchPointers(surface.canvas, {
    signal,
    toWorld: surface.toWorld,
    down: follow,
    move: follow,
    // Beside the rack there is no such column, and the rules refuse it.
    up: (pointer) => drop(columnAt(pointer)),
  });
  const actions = new Actions(KEYS, {
    signal,
    onPress(action) {
      if (action === "drop") drop(heldColumn);
      else hold(heldColumn + (action === "left" ? -1 : 1));
    },
  });

  function land({ row, seat }: DiscDropped): void {
    stage.play([{ wave: "triangle", hz: 190 + 30 * row, ms: 110, gain: 0.4 }]);
    if (state.win?.seat !== seat) return;
    stage.play([{ wave: "triangle", hz: 660, ms: 450, gain: 0.3 }]);
    const burst = { count: 14, colour: DISC_COLOURS[seat], reach: 170, radius: 9, lifeMs: 800 };
    for (const cell of state.win.line) particles.burst({ ...centreOf(cell), ...burst });
  }

  return {
    control: () => actions.poll(),
    react(disc) {
      const durationMs = prefersReducedMotion() ? 0 : FALL_MS * Math.sqrt(HELD_ROW - disc.row);
      falling = { ...disc, progress: tweens.add({ durationMs, done: () => land(disc) }) };
    },
    draw({ elapsedMs }) {
      tweens.advance(elapsedMs);
      particles.advance(elapsedMs);
      surface.render();
    },
  };
}
