import type { Grid } from "../rules/grid.ts";
import { countPieces, type Move, searchTray, type Tray } from "../rules/tray-fits.ts";
import { bandsOf, SIZE } from "./bands.ts";
import { searchCompact, type Widths } from "./compact-search.ts";
import networkWeights from "./network-weights.json" with { type: "json" };
import { LARGE_GRID_SEARCH_WIDTH, search } from "./search.ts";
import { networkOf } from "./symmetry.ts";
import weights from "./weights.json" with { type: "json" };

export interface Assessment {
  /** The best moves that were found, in playing order. There are fewer than the tray's pieces if not all fit. */
  moves: Move[];
  /** The solver's estimate that the game is soon lost after them. It is 1 only if not all fit. */
  lossChance: number;
}

/** Most trays leave a safe board after a narrow search. The few that don't are searched again, widely. */
const NARROW: Widths = { first: 14, later: 10, finalists: 6 };
const WIDE: Widths = { first: 81, later: 300, finalists: 60 };
/** A risk is the logarithm of a chance, so this is about 1 in 11,000. */
const WIDE_FROM_RISK = -9.3;

let network: Int16Array | undefined;

function searchSmall(board: Grid, tray: Tray): { moves: Move[]; risk: number } {
  network ??= networkOf(networkWeights);
  const bands = bandsOf(board);
  const narrow = searchCompact(network, bands, tray, NARROW);
  const isSafe = narrow.moves.length === countPieces(tray) && narrow.risk < WIDE_FROM_RISK;
  return isSafe ? narrow : searchCompact(network, bands, tray, WIDE);
}

/** Plans a tray. If the beam search can't place all its pieces, `searchTray` tries exhaustively. */
export function assess(board: Grid, tray: Tray): Assessment {
  const { moves, risk } =
    board.length === SIZE ? searchSmall(board, tray) : search(board, tray, weights, LARGE_GRID_SEARCH_WIDTH);
  const count = countPieces(tray);
  if (moves.length === count) return { moves, lossChance: Math.min(0.99, 1 / (1 + Math.exp(-risk))) };
  const packed = searchTray(board, tray);
  // A tray that only just fits leaves a board that has not been judged, and is surely crowded.
  return {
    moves: packed.length > moves.length ? packed : moves,
    lossChance: packed.length === count ? 0.5 : 1,
  };
}
