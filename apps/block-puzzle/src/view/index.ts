import { Surface } from "@carom/canvas-renderer";
import type { Stage, View } from "@carom/shell";
import { ALL_CELLS, footprint, outcomeOf } from "../rules/board.ts";
import type { Command, Puzzle, PuzzleEvent, Setup } from "../rules/index.ts";
import { Effects } from "./effects.ts";
import { layoutFor } from "./layout.ts";
import { BLOCK, CLEARING, CLEARING_GHOST, GHOST, paintCells, paintFurniture } from "./paint.ts";
import { clearing, PLACE, STUCK } from "./sounds.ts";
import { TrayView } from "./tray.ts";

export function view(stage: Stage<Setup, Puzzle, Command>): View<PuzzleEvent> {
  const puzzle = stage.state;
  const effects = new Effects();

  function paintPreviews(context: CanvasRenderingContext2D): void {
    for (const { shape, corner } of tray.landings()) {
      const { board, clears } = outcomeOf(puzzle.board, shape, corner);
      const doomed = clears.flatMap(({ cells }) => cells);
      paintCells(context, doomed, CLEARING);
      for (const cell of footprint(shape, corner)) {
        paintCells(context, [cell], board[cell.row][cell.col] ? GHOST : CLEARING_GHOST);
      }
    }
  }

  const surface = new Surface(stage.host, {
    signal: stage.signal,
    world: (screen) => layoutFor(screen).frame,
    // The board changes only with a move, so it is cached with the furniture.
    still(context, { screen }) {
      const filled = ALL_CELLS.filter(({ row, col }) => puzzle.board[row][col]);
      paintFurniture(context, layoutFor(screen));
      paintCells(context, filled, BLOCK);
    },
    live(context) {
      tray.paintSlots(context);
      effects.paint(context);
      paintPreviews(context);
      tray.paintLifted(context);
    },
  });
  const tray: TrayView = new TrayView(stage, surface);

  return {
    react(event) {
      if (event.type === "dealt") {
        tray.dealt();
        return;
      }
      effects.placed(event);
      surface.repaint();
      stage.play(PLACE);
      if (event.points > 0) stage.play(clearing(event.clears.length));
      if (puzzle.over) {
        stage.play(STUCK);
        stage.tell("No piece in the tray fits");
      }
    },
    draw({ elapsedMs }) {
      // While the player thinks, nothing is drawn.
      if (!tray.active && !effects.active) return;
      tray.advance(elapsedMs);
      effects.advance(elapsedMs);
      surface.render();
    },
  };
}
