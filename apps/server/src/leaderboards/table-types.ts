import type { Kysely } from "kysely";

/** The values of a `removed` column. */
export const REMOVED = { no: 0, byHost: 1, byPlayer: 2 } as const;

/** The columns that identify a leaderboard. */
export interface BoardKey {
  game: string;
  version: number;
  board: string;
}

type Nullable<Row> = { [Column in keyof Row]: Row[Column] | null };

export interface Tables {
  /**
   * Every run ever accepted, so that copies can be detected. Only current and former entries have a recording.
   * Format 1 kept only `id` and `player` for a run that was not an entry.
   */
  runs: { id: string; player: string } & Nullable<
    BoardKey & { copyKey: string; score: number; removed: number; recording: string }
  >;
  /** One for each player on a board. A removed one stays, so that a daily's one attempt is still used up. */
  entries: BoardKey & {
    player: string;
    id: string;
    name: string;
    score: number;
    /** The sort key: the score, negated where lower is better. */
    merit: number;
    received: number;
    removed: number;
  };
  /** Lets boards be listed without reading entries. `day` is a daily's date, and null on any other board. */
  boards: BoardKey & { opened: number; day: string | null };
  /** The rooms of processes that have stopped. Times are milliseconds since 1970. */
  suspended_rooms: {
    code: string;
    game: string;
    /** The ids of those who have a place in it, with spaces between. */
    members: string;
    /** A `SuspendedRoom`, from `packJson`. */
    room: string;
    suspended: number;
    /** When a process began to open it again, or 0. */
    claimed: number;
  };
  /** The matches that a player did not receive. `record` is a `WireMatchRecord`, from `packJson`. */
  missed_matches: { player: string; game: string; id: string; finished: number; record: string };
  /** A single row, written to test that the database is writable. */
  write_check: { id: number; at: number };
}

export type Database = Kysely<Tables>;
