import { type Size, Surface } from "@carom/canvas-renderer";
import type { Rect } from "@carom/physics";
import type { View } from "@carom/shell";
import { m } from "#messages";
import { cellsOf, fits, footprintOf, isFilled, outcomeOf } from "../rules/grid.ts";
import type { PuzzleEvent } from "../rules/index.ts";
import { variantOf } from "../rules/modes.ts";
import type { Cell, Shape } from "../rules/shapes.ts";
import { describeMove } from "./announcements.ts";
import { DragController } from "./drag-controller.ts";
import { Effects } from "./effects.ts";
import { watchKeys } from "./key-controls.ts";
import { centreAt, GRID_SIDE, type Layout, layoutFor } from "./layout.ts";
import {
  BLOCK_COLOUR,
  CLEARING_COLOUR,
  CLEARING_GHOST_COLOUR,
  GHOST_COLOUR,
  HINT_COLOUR,
  paintBackground,
  paintCells,
  paintPiece,
} from "./paint.ts";
import type { PuzzleController } from "./puzzle-controller.ts";
import { clearSoundOf, GAME_OVER_SOUND, PLACE_SOUND, RETURN_SOUND } from "./sounds.ts";
import { TrayRenderer } from "./tray-renderer.ts";

export function createView(controller: PuzzleController): View<PuzzleEvent> {
  const { stage } = controller;
  const puzzle = stage.state;
  const size = puzzle.board.length;
  const effects = new Effects(size);
  const hasTouch = matchMedia("(any-pointer: coarse)").matches;
  const layoutOf = (screen: Size): Layout => layoutFor(screen, variantOf(size).slots, hasTouch);
  const filledCells = (): Cell[] => cellsOf(size).filter((cell) => isFilled(puzzle.board, cell));

  function paintPreview(context: CanvasRenderingContext2D, shape: Shape, corner: Cell): void {
    const { board, clears } = outcomeOf(puzzle.board, shape, corner);
    paintCells(context, size, clears.flat(), CLEARING_COLOUR);
    for (const cell of footprintOf(shape, corner))
      paintCells(context, size, [cell], isFilled(board, cell) ? GHOST_COLOUR : CLEARING_GHOST_COLOUR);
  }

  function paintSelection(context: CanvasRenderingContext2D): void {
    const { slot = -1, corner, hint } = controller.selection.get();
    const paintMarker = (shape: Shape, at: Cell, colour: string): void =>
      paintPiece(
        context,
        shape,
        centreAt(size, at, shape),
        GRID_SIDE / size,
        colour,
        (0.66 * GRID_SIDE) / size,
      );
    const [selected, hinted] = [puzzle.tray[slot], hint && puzzle.tray[hint.slot]];
    if (selected && corner) {
      const fitting = fits(puzzle.board, selected, corner);
      if (fitting) paintPreview(context, selected, corner);
      paintMarker(selected, corner, fitting ? BLOCK_COLOUR : "#8b8794");
    }
    for (const drop of drags.dropPreviews()) paintPreview(context, drop.shape, drop.corner);
    if (hint && hinted) paintMarker(hinted, hint, HINT_COLOUR);
  }

  const surface = new Surface(stage.host, {
    signal: stage.signal,
    world: (screen) => layoutOf(screen).frame,
    // The blocks change only with a move, so they are cached with the background.
    still(context, { screen }) {
      paintBackground(context, size, layoutOf(screen));
      paintCells(context, size, filledCells(), BLOCK_COLOUR);
    },
    live(context) {
      tray.paintSlots(context);
      effects.paint(context);
      paintSelection(context);
      tray.paintLifted(context);
    },
  });
  const slots = (): readonly Rect[] => layoutOf(surface.camera.screen).slots;
  const drags: DragController = new DragController(controller, surface, slots);
  const tray: TrayRenderer = new TrayRenderer(controller, drags, slots);
  let drawnSelection = controller.selection.get();

  return {
    control: watchKeys(controller),
    react(event) {
      if (event.type !== "placed") {
        drags.reset();
        tray.animateDeal();
      }
      if (event.type === "undone") {
        stage.play(RETURN_SOUND);
        controller.resetSelection(m.announce_undone({ score: puzzle.score }));
      } else if (event.type === "placed") {
        effects.showMove(event);
        controller.resetSelection(describeMove(puzzle, event));
        stage.play(PLACE_SOUND);
        if (event.clears.length > 0) stage.play(clearSoundOf(event.clears.length, event.streak));
        if (puzzle.over) {
          effects.showGameOver(filledCells());
          stage.play(GAME_OVER_SOUND);
          stage.tell(m.play_game_over());
        }
      }
      surface.repaint();
    },
    draw({ elapsedMs }) {
      // Skip the frame if nothing has changed.
      const isAnimating = drags.active || tray.active || effects.active;
      if (!isAnimating && drawnSelection === controller.selection.get()) return;
      drawnSelection = controller.selection.get();
      drags.advance(elapsedMs);
      tray.advance(elapsedMs);
      effects.advance(elapsedMs);
      surface.render();
    },
  };
}
