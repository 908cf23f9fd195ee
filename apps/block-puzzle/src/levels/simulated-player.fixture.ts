// Simulated players for the levels. They measure each level's difficulty, and the search finds its short solution.
import { createRandom, type Random, randomFloat } from "@carom/engine";
import { emptyGrid, fittingColumnsOf, type Grid, placeAndClear } from "../rules/grid.ts";
import {
  advanceGoal,
  dealLevelTray,
  type Goal,
  isGoalMet,
  type Level,
  starsFor,
  startLevel,
} from "../rules/levels.ts";
import type { Move, Tray } from "../rules/tray-fits.ts";

interface Node {
  board: Grid;
  tray: Tray;
  goal: Goal;
  random: Random;
  moves: Move[];
  /** How far from the goal it looks. */
  cost: number;
}

/** A player gives up after this many pieces. */
const MAX_PIECES = 60;
/** The spread of the error with which a careless, an average and a careful player judge a move. */
const NOISES = [3, 1.5, 0.6];
/** In the cost: a cell that a line or box still lacks, a clear that is still needed, and an edge of a filled cell. */
const COSTS = { lackingCell: 0.7, clear: 7, edge: 0.12 };

const POPCOUNT = Uint8Array.from({ length: 512 }, (_, bits) => bits.toString(2).replaceAll("0", "").length);
const filled = new Uint8Array(27);

/** Counts the filled cells of each row, column and box into `filled`. */
function countRegions(board: Grid): void {
  filled.fill(0);
  for (let row = 0; row < 9; row++) {
    filled[row] = POPCOUNT[board[row]];
    for (let col = 0; col < 9; col++) filled[9 + col] += (board[row] >> col) & 1;
    for (let box = 0; box < 3; box++)
      filled[18 + row - (row % 3) + box] += POPCOUNT[(board[row] >> (3 * box)) & 7];
  }
}

function costOf(board: Grid, { clears, gems, ice, cracked }: Goal): number {
  countRegions(board);
  let cost = COSTS.clear * clears;
  for (let row = 0; row < 9; row++) {
    cost +=
      COSTS.edge *
      (POPCOUNT[(board[row] ^ (board[row] >> 1)) & 255] +
        POPCOUNT[board[row] ^ (board[row + 1] ?? board[row])]);
    for (let bits = gems[row] | ice[row]; bits !== 0; bits &= bits - 1) {
      const col = 31 - Math.clz32(bits & -bits);
      const fullest = Math.max(
        filled[row],
        filled[9 + col],
        filled[18 + row - (row % 3) + Math.floor(col / 3)],
      );
      cost +=
        COSTS.clear * (1 + (((ice[row] & ~cracked[row]) >> col) & 1)) + COSTS.lackingCell * (9 - fullest);
    }
  }
  if (clears === 0) return cost;
  const fullest = filled.toSorted().slice(-Math.min(3, clears));
  return fullest.reduce((sum, count) => sum + COSTS.lackingCell * (9 - count), cost);
}

function childOf(node: Node, move: Move): Node {
  const shape = node.tray[move.slot]!;
  const after = emptyGrid(9);
  placeAndClear(node.board, shape, move.row, move.col, after);
  const placed = node.board.map((bits, row) => bits | ((shape.lines[row - move.row] ?? 0) << move.col));
  let next = { board: after, goal: node.goal };
  if (placed.some((bits, row) => bits !== after[row])) {
    countRegions(placed);
    const cleared = placed.map((bits, row) => bits & ~after[row]);
    next = advanceGoal(node.goal, after, cleared, filled.filter((count) => count === 9).length);
  }
  const { board, goal } = next;
  const cost = isGoalMet(goal) ? -Infinity : costOf(board, goal);
  return {
    board,
    goal,
    cost,
    random: node.random,
    tray: node.tray.with(move.slot, null),
    moves: [...node.moves, move],
  };
}

function childrenOf(level: Level, parent: Node): Node[] {
  const node = { ...parent };
  if (node.tray.every((shape) => !shape))
    node.tray = dealLevelTray(level, (node.random = { ...node.random }));
  const children: Node[] = [];
  node.tray.forEach((shape, slot) => {
    if (!shape) return;
    for (let row = 0; row + shape.rows <= 9; row++) {
      for (let open = fittingColumnsOf(node.board, shape, row); open !== 0; open &= open - 1)
        children.push(childOf(node, { slot, row, col: 31 - Math.clz32(open & -open) }));
    }
  });
  return children;
}

const rootOf = (level: Level): Node => ({ ...startLevel(level), moves: [], cost: 0 });

/** A short solution, by beam search. It is not always the shortest. */
export function solveLevel(level: Level, width: number): Move[] | undefined {
  let beam = [rootOf(level)];
  while (beam.length > 0 && beam[0].moves.length < MAX_PIECES) {
    const children = beam.flatMap((node) => childrenOf(level, node)).toSorted((a, b) => a.cost - b.cost);
    if (children.at(0)?.cost === -Infinity) return children[0].moves;
    const keyOf = ({ board, tray }: Node) => `${board.join()} ${tray.map((shape) => Number(!shape)).join()}`;
    beam = [...new Map(children.slice(0, 3 * width).map((node) => [keyOf(node), node])).values()].slice(
      0,
      width,
    );
  }
  return undefined;
}

/** The stars of a player who looks one move ahead, and misjudges each by a Gumbel error. */
function playLevel(level: Level, noise: number, random: Random): number {
  for (let node = rootOf(level); node.moves.length < (level.limit ?? MAX_PIECES); ) {
    const children = childrenOf(level, node);
    if (children.length === 0) return 0;
    const judged = children.map(
      ({ cost }) => cost + 0.5 * noise * Math.log(-Math.log(1 - randomFloat(random))),
    );
    node = children[judged.indexOf(Math.min(...judged))];
    if (node.cost === -Infinity) return starsFor(level, node.moves.length);
  }
  return 0;
}

/** The share of the stars that the three players miss, in `tries` each. */
export function difficultyOf(level: Level, tries: number, seed: number): number {
  const random = createRandom(seed);
  const stars = NOISES.flatMap((noise) =>
    Array.from({ length: tries }, () => playLevel(level, noise, random)),
  );
  return 1 - stars.reduce((sum, each) => sum + each, 0) / (3 * stars.length);
}
