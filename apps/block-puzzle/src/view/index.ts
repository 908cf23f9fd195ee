import { type Size, Surface } from "@carom/canvas-renderer";
import type { View } from "@carom/shell";
import { cellsOf, fits, footprint, isFilled, outcomeOf } from "../rules/board.ts";
import type { PuzzleEvent } from "../rules/index.ts";
import { variantOf } from "../rules/modes.ts";
import type { Cell, Shape } from "../rules/shapes.ts";
import { Effects } from "./effects.ts";
import type { Hand } from "./hand.ts";
import { watchKeys } from "./keys.ts";
import { FIELD, type Layout, layoutFor, middleAt } from "./layout.ts";
import {
  BLOCK,
  CLEARING,
  CLEARING_GHOST,
  GHOST,
  HINT,
  paintCells,
  paintFurniture,
  paintPiece,
} from "./paint.ts";
import { clearing, END, PLACE, RETURN } from "./sounds.ts";
import { TrayView } from "./tray.ts";
import { describeMove } from "./words.ts";

export function view(hand: Hand): View<PuzzleEvent> {
  const { stage } = hand;
  const puzzle = stage.state;
  const size = puzzle.board.length;
  const effects = new Effects(size);
  const touch = matchMedia("(any-pointer: coarse)").matches;
  const layoutOn = (screen: Size): Layout => layoutFor(screen, variantOf(size).slots, touch);
  const filledCells = (): Cell[] => cellsOf(size).filter((cell) => isFilled(puzzle.board, cell));

  function paintPreview(context: CanvasRenderingContext2D, shape: Shape, corner: Cell): void {
    const { board, clears } = outcomeOf(puzzle.board, shape, corner);
    paintCells(context, size, clears.flat(), CLEARING);
    for (const cell of footprint(shape, corner))
      paintCells(context, size, [cell], isFilled(board, cell) ? GHOST : CLEARING_GHOST);
  }

  function paintIntent(context: CanvasRenderingContext2D): void {
    const { slot = -1, corner, hint } = hand.intent.get();
    const mark = (shape: Shape, at: Cell, colour: string): void =>
      paintPiece(context, shape, middleAt(size, at, shape), FIELD / size, colour, (0.66 * FIELD) / size);
    const [picked, hinted] = [puzzle.tray[slot], hint && puzzle.tray[hint.slot]];
    if (picked && corner) {
      const fitting = fits(puzzle.board, picked, corner);
      if (fitting) paintPreview(context, picked, corner);
      mark(picked, corner, fitting ? BLOCK : "#8b8794");
    }
    for (const landing of tray.landings()) paintPreview(context, landing.shape, landing.corner);
    if (hint && hinted) mark(hinted, hint, HINT);
  }

  const surface = new Surface(stage.host, {
    signal: stage.signal,
    world: (screen) => layoutOn(screen).frame,
    // The board changes only with a move, so it is cached with the furniture.
    still(context, { screen }) {
      paintFurniture(context, size, layoutOn(screen));
      paintCells(context, size, filledCells(), BLOCK);
    },
    live(context) {
      tray.paintSlots(context);
      effects.paint(context);
      paintIntent(context);
      tray.paintLifted(context);
    },
  });
  const tray: TrayView = new TrayView(hand, surface, () => layoutOn(surface.camera.screen).slots);
  let drawn = hand.intent.get();

  return {
    control: watchKeys(hand),
    react(event) {
      if (event.type !== "placed") tray.dealt();
      if (event.type === "undone") {
        stage.play(RETURN);
        hand.reset(`Undone. Score ${puzzle.score}.`);
      } else if (event.type === "placed") {
        effects.placed(event);
        hand.reset(describeMove(puzzle, event));
        stage.play(PLACE);
        if (event.clears.length > 0) stage.play(clearing(event.clears.length, event.streak));
        if (puzzle.over) {
          effects.fade(filledCells());
          stage.play(END);
          stage.tell("No piece in the tray fits");
        }
      }
      surface.repaint();
    },
    draw({ elapsedMs }) {
      // While the player thinks, nothing is drawn.
      if (!tray.active && !effects.active && drawn === hand.intent.get()) return;
      drawn = hand.intent.get();
      tray.advance(elapsedMs);
      effects.advance(elapsedMs);
      surface.render();
    },
  };
}
