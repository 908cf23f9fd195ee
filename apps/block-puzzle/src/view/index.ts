import { type Size, Surface } from "@carom/canvas-renderer";
import type { Rect } from "@carom/physics";
import type { View } from "@carom/shell";
import { m } from "#messages";
import { fits, footprintOf, isFilled, outcomeOf } from "../rules/grid.ts";
import type { PuzzleEvent } from "../rules/index.ts";
import { variantOf } from "../rules/modes.ts";
import type { Cell, Shape } from "../rules/shapes.ts";
import { describeMove } from "./announcements.ts";
import { loadBestScore } from "./best-score.ts";
import { DragController } from "./drag-controller.ts";
import { Effects } from "./effects.ts";
import { guidedMoveOf, paintGuide } from "./guide.ts";
import { watchKeys } from "./key-controls.ts";
import { centreAt, GRID_SIDE, type Layout, layoutFor } from "./layout.ts";
import { showMove } from "./move-feedback.ts";
import {
  CLEARING_COLOUR,
  CLEARING_GHOST_COLOUR,
  colourOf,
  GHOST_COLOUR,
  HINT_COLOUR,
  paintBackground,
  paintCells,
  paintPiece,
} from "./paint.ts";
import { paintBoard } from "./paint-board.ts";
import type { PuzzleController } from "./puzzle-controller.ts";
import { RETURN_SOUND } from "./sounds.ts";
import { currentTheme } from "./themes.ts";
import { TrayRenderer } from "./tray-renderer.ts";

export function createView(controller: PuzzleController): View<PuzzleEvent> {
  const { stage } = controller;
  const puzzle = stage.state;
  const size = puzzle.board.length;
  const effects = new Effects(size);
  const hasTouch = matchMedia("(any-pointer: coarse)").matches;
  const layoutOf = (screen: Size): Layout => layoutFor(screen, variantOf(size).slots, hasTouch);
  let guideMs = 0;
  loadBestScore(stage);

  function paintPreview(context: CanvasRenderingContext2D, shape: Shape, corner: Cell): void {
    const { board, clears } = outcomeOf(puzzle.board, shape, corner);
    // Gems and ice stay in view.
    const { goal } = puzzle;
    const plain = clears
      .flat()
      .filter((cell) => !goal || !(isFilled(goal.gems, cell) || isFilled(goal.ice, cell)));
    paintCells(context, size, plain, CLEARING_COLOUR);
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
      paintMarker(selected, corner, fitting ? colourOf(currentTheme(), selected) : "#8b8794");
    }
    for (const drop of drags.dropPreviews()) paintPreview(context, drop.shape, drop.corner);
    if (hint && hinted) paintMarker(hinted, hint, HINT_COLOUR);
  }

  const surface = new Surface(stage.host, {
    signal: stage.signal,
    world: (screen) => layoutOf(screen).frame,
    // The blocks change only with a move, so they are cached with the background.
    still(context, { screen }) {
      paintBackground(context, size, layoutOf(screen), currentTheme());
      paintBoard(context, puzzle, currentTheme());
    },
    live(context) {
      tray.paintSlots(context);
      if (!stage.replaying)
        paintGuide(context, puzzle, slots(), drags.active || effects.active ? undefined : guideMs);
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
        showMove(stage, surface.canvas, effects, event);
        controller.resetSelection(describeMove(puzzle, event));
      }
      surface.repaint();
    },
    draw({ elapsedMs }) {
      // Skip the frame if nothing has changed.
      const isAnimating = drags.active || tray.active || effects.active || guidedMoveOf(puzzle) !== undefined;
      if (!isAnimating && drawnSelection === controller.selection.get()) return;
      drawnSelection = controller.selection.get();
      guideMs = drags.active || effects.active ? 0 : guideMs + elapsedMs;
      drags.advance(elapsedMs);
      tray.advance(elapsedMs);
      effects.advance(elapsedMs);
      surface.render();
    },
  };
}
