// Makes the puzzle's levels, and writes them and their solutions into the game. Levels that exist are kept, since
// replays depend on them, so this adds only those that `CHAPTERS` has beyond them.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createRandom, type Random, randomIntBelow } from "@carom/engine";
import { difficultyOf, solveLevel } from "../../../apps/block-puzzle/src/levels/simulated-player.fixture.ts";
import known from "../../../apps/block-puzzle/src/rules/cases/level-solutions.json" with { type: "json" };
import { outcomeOf } from "../../../apps/block-puzzle/src/rules/grid.ts";
import { LEVELS, type Level, startLevel } from "../../../apps/block-puzzle/src/rules/levels.ts";
import { shapeOf } from "../../../apps/block-puzzle/src/rules/shapes.ts";
import type { Move } from "../../../apps/block-puzzle/src/rules/tray-fits.ts";
import { ROOT } from "../bundle.ts";
import { type ResultTable, roundFigure } from "../suite.ts";

interface Chapter {
  /** The number of its last level, and that level's difficulty. */
  last: number;
  difficulty: number;
  maxCells: number;
  /** The most clears in the goal, and the most cells with each mark, counted on one half of the board. */
  clears?: number;
  marks?: Record<string, number>;
  hasLimit?: boolean;
}

/** Each brings one new idea: lines, gems, ice, big pieces, a limit of pieces, and gems in ice. */
const CHAPTERS: readonly Chapter[] = [
  { last: 5, difficulty: 0.1, maxCells: 3, clears: 5 },
  { last: 15, difficulty: 0.25, maxCells: 4, marks: { g: 3 } },
  { last: 26, difficulty: 0.4, maxCells: 4, marks: { i: 2, g: 1 } },
  { last: 36, difficulty: 0.53, maxCells: 5, marks: { g: 3, i: 1 } },
  { last: 48, difficulty: 0.7, maxCells: 5, marks: { g: 3, i: 1 }, hasLimit: true },
  { last: 60, difficulty: 0.88, maxCells: 5, marks: { G: 2, g: 2, i: 1 }, hasLimit: true },
];
const CANDIDATES_PER_LEVEL = 5;
const [BEAM_WIDTH, TRIES] = [60, 40];
/** The most pieces that a level's shortest solution may take. */
const MAX_PAR = 20;

/** The fewest that it may take, in the chapter that ends at level `last`: from 3 in the first chapter to 7 in the sixth. */
const minParOf = (last: number): number => 3 + Math.floor(last / 15);

/** The search is stronger than a person, so three stars allow extra pieces: from 47% more in the first chapter to 10% in the sixth. */
const slackOf = (par: number, last: number): number => Math.round((par * (75 - last)) / 150);

interface Candidate {
  level: Level;
  moves: Move[];
  difficulty: number;
}

/** Bars and slabs that are mirrored left to right, and on every other board top to bottom too. */
function drawBoard(random: Random, marks: Record<string, number>): string {
  const cells = Array.from({ length: 9 }, () => Array.from({ length: 9 }, () => "."));
  const isFourfold = randomIntBelow(random, 2) === 0;
  const put = (row: number, col: number, mark: string): void =>
    void (cells[row][col] = cells[row][8 - col] = mark);
  const blocks = (): number[] => cells.flat().flatMap((mark, k) => (mark === "#" ? [k] : []));
  for (const count = 20 + randomIntBelow(random, 16); blocks().length < count; ) {
    const [long, short] = [2 + randomIntBelow(random, 3), 1 + Number(randomIntBelow(random, 4) === 0)];
    const [rows, cols] = randomIntBelow(random, 2) === 0 ? [long, short] : [short, long];
    const [top, left] = [randomIntBelow(random, 10 - rows), randomIntBelow(random, 6 - cols)];
    for (let k = 0; k < rows * cols; k++) {
      const [row, col] = [top + Math.floor(k / cols), left + (k % cols)];
      for (const each of isFourfold ? [row, 8 - row] : [row]) put(each, col, "#");
    }
  }
  // The first mark is the chapter's own, so every board has it.
  Object.entries(marks).forEach(([mark, most], k) => {
    for (
      let left = k === 0 ? 1 + randomIntBelow(random, most) : randomIntBelow(random, most + 1);
      left > 0;
      left--
    ) {
      const at = blocks()[randomIntBelow(random, blocks().length)];
      put(Math.floor(at / 9), at % 9, mark);
    }
  });
  return cells.map((row) => row.join("")).join("/");
}

function makeCandidate(
  { last, maxCells, clears, marks = {}, hasLimit }: Chapter,
  random: Random,
): Candidate | undefined {
  const draft: Level = {
    board: drawBoard(random, marks),
    clears: clears ? 2 + randomIntBelow(random, clears - 1) : 0,
    stars: [],
    seed: randomIntBelow(random, 1_000_000),
    maxCells,
  };
  const hasFullRegion =
    outcomeOf(startLevel(draft).board, shapeOf("."), { row: 0, col: 0 }).clears.length > 0;
  const moves = hasFullRegion ? undefined : solveLevel(draft, BEAM_WIDTH);
  if (!moves || moves.length < minParOf(last) || moves.length > MAX_PAR) return undefined;
  const three = moves.length + 1 + slackOf(moves.length, last) + randomIntBelow(random, 2);
  const two = Math.ceil(1.35 * three);
  const level = { ...draft, stars: [three, two], ...(hasLimit && { limit: Math.ceil(1.3 * two) }) };
  return { level, moves, difficulty: difficultyOf(level, TRIES, 1) };
}

/** The `count` candidates that come nearest to an even rise of difficulty, the easiest first. */
function makeChapter(chapter: Chapter, count: number, from: number): Candidate[] {
  const random = createRandom(chapter.last);
  const pool: Candidate[] = [];
  while (
    pool.length < CANDIDATES_PER_LEVEL * count ||
    pool.filter(({ difficulty }) => difficulty >= from && difficulty <= chapter.difficulty).length < count
  ) {
    const candidate = makeCandidate(chapter, random);
    if (candidate) pool.push(candidate);
  }
  const left = pool.filter(({ difficulty }) => difficulty >= from && difficulty <= chapter.difficulty);
  const chosen = Array.from({ length: count }, (_, k) => {
    const wanted = from + ((chapter.difficulty - from) * (k + 0.5)) / count;
    const gaps = left.map(({ difficulty }) => Math.abs(difficulty - wanted));
    return left.splice(gaps.indexOf(Math.min(...gaps)), 1)[0];
  });
  return chosen.toSorted((a, b) => a.difficulty - b.difficulty);
}

const textOf = (moves: readonly Move[]): string =>
  moves.map(({ slot, row, col }) => `${slot}${row}${col}`).join(" ");

export function makeLevels(): ResultTable {
  const levels = [...LEVELS];
  const solutions = [...known];
  CHAPTERS.forEach((chapter, k) => {
    if (chapter.last <= levels.length) return;
    for (const { level, moves } of makeChapter(
      chapter,
      chapter.last - levels.length,
      CHAPTERS[k - 1]?.difficulty ?? 0,
    )) {
      levels.push(level);
      solutions.push(textOf(moves));
    }
  });
  if (levels.length > LEVELS.length) {
    const folder = join(ROOT, "apps/block-puzzle/src/rules");
    writeFileSync(join(folder, "levels.json"), JSON.stringify(levels));
    writeFileSync(join(folder, "cases/level-solutions.json"), JSON.stringify(solutions));
  }
  return Object.fromEntries(
    levels.map((level, k) => [
      k + 1,
      {
        solution: solutions[k].split(" ").length,
        "three stars": level.stars[0],
        difficulty: roundFigure(difficultyOf(level, TRIES, 1)),
        "on other tries": roundFigure(difficultyOf(level, TRIES, 2)),
      },
    ]),
  );
}
