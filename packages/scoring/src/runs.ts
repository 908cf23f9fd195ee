import type { OnlineMatch } from "./online-match.ts";

/** What a score counts. With two decimals and the symbol "bit/s", a score of 931 is 9.31 bit/s. */
export interface ScoreUnit {
  symbol: string;
  decimals: number;
}

/** The unit of a score that names no other. */
export const POINTS_UNIT: ScoreUnit = { symbol: "points", decimals: 0 };

/** The result of a finished run. */
export interface Run {
  /** Unique across tabs and devices. */
  id: string;
  game: string;
  /** The version of the game's rules. */
  version: number;
  /** The mode of its setup. Absent only in an old unranked run whose recording is gone. */
  mode?: string;
  /** The id of its board: a mode, and whatever else makes runs comparable. Absent if it is unranked. */
  board?: string;
  /** The date, if it was a daily challenge. */
  day?: string;
  /** Whether `day` is a date of the player's own calendar. Older dailies changed at midnight UTC. */
  isLocalDay?: boolean;
  score: number;
  unit?: ScoreUnit;
  /** It ended with no score to show. */
  incomplete?: boolean;
  lowerIsBetter?: boolean;
  /** The seat that won, in a game that is won or lost. */
  winner?: number;
  /** The game's own figures about the run, by name. */
  stats?: Record<string, number>;
  /** A hash of its player's leaderboard key, if it was imported from a backup made with a different key. */
  owner?: string;
  /** Given if it was played online. Such a run is unranked. */
  match?: OnlineMatch;
  durationMs: number;
  /** Milliseconds since 1970. */
  finishedAt: number;
}

/** Where a run stands among those of the same game, rules version and board. */
export interface Standing {
  /** From 1. Equal scores share a rank. */
  rank: number;
  /** All of the board's runs with this one, oldest first. */
  history: Run[];
  best: Run;
  /** Whether it beat every other run, of which there was at least one. */
  newBest: boolean;
}

type BoardKey = Pick<Run, "game" | "version" | "board">;

/** A run's score, negated if lower is better, so that a higher key always ranks first. */
export const sortKeyOf = ({ score, lowerIsBetter }: Pick<Run, "score" | "lowerIsBetter">): number =>
  lowerIsBetter ? -score : score;

const beats = (a: Run, b: Run): boolean => sortKeyOf(a) > sortKeyOf(b);

function runsOnBoard({ game, version, board }: BoardKey, runs: readonly Run[]): Run[] {
  if (board === undefined) return [];
  return runs
    .filter((run) => run.game === game && run.version === version && run.board === board)
    .toSorted((a, b) => a.finishedAt - b.finishedAt);
}

/** The best run on a board. The earliest wins a tie. */
export function bestRunOf(board: BoardKey, runs: readonly Run[]): Run | undefined {
  return runsOnBoard(board, runs).reduce<Run | undefined>(
    (best, run) => (best && !beats(run, best) ? best : run),
    undefined,
  );
}

/** Ranks a run among others, which may include it. An unranked run has no standing. */
export function standingOf(run: Run, runs: readonly Run[]): Standing | undefined {
  const others = runsOnBoard(run, runs).filter(({ id }) => id !== run.id);
  const history = runsOnBoard(run, [...others, run]);
  const best = bestRunOf(run, history);
  if (!best) return undefined;
  return {
    rank: 1 + others.filter((other) => beats(other, run)).length,
    history,
    best,
    newBest: others.length > 0 && others.every((other) => beats(run, other)),
  };
}

/** The best run of each board. */
export function bestRunPerBoard(runs: readonly Run[]): Run[] {
  const bests = new Map<string, Run>();
  for (const run of runs) {
    const key = JSON.stringify([run.game, run.version, run.board]);
    const best = bests.get(key);
    if (run.board !== undefined && (!best || beats(run, best))) bests.set(key, run);
  }
  return [...bests.values()];
}
