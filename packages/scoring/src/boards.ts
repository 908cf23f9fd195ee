import { POINTS_UNIT, type ScoreUnit } from "./runs.ts";

/** One way to play a game: its name, and how its scores are shown. */
export interface Mode {
  label: string;
  /** Points, unless given. */
  unit?: ScoreUnit;
  /** Shown in place of the score of an incomplete run. The default is "Unfinished". */
  incomplete?: string;
}

/** A leaderboard. Runs on the same board compete with each other. */
export interface Board {
  /** As the rules give it in `status().board`. */
  id: string;
  mode: string;
  /** Its name, if that is not its mode's. */
  label?: string;
  /** What sets it apart from the other boards of its mode, such as "touch". It is shown after the name. */
  variant?: string;
  /** The date of a daily challenge, as 2026-12-25. The id must contain it. */
  day?: string;
  /** The scores that earn a daily's bronze, silver and gold medal. */
  medals?: readonly [number, number, number];
  /** It ranks only the player's own runs, in a game whose other boards are on the server. */
  personal?: boolean;
}

/** What a game declares about its scores. */
export interface GameScoring {
  /** By the setup's `mode`. A mode that is left out is called by its id, and scores points. */
  modes?: Record<string, Mode>;
  /** Every board that can be played on a day. */
  boards?: (day: string) => readonly Board[];
}

/** The game's declaration of a board. The date in a daily's id only selects which day's list is searched. */
export function findBoard({ boards }: GameScoring, id: string | undefined): Board | undefined {
  const [day] = /\d{4}-\d\d-\d\d/.exec(id ?? "") ?? ["1970-01-01"];
  return boards?.(day).find((board) => board.id === id);
}

/** Whether a board's id marks it as one for the player's own runs alone. Such a board needs no declaration. */
export const isPersonalBoard = (id: string | undefined): boolean => id?.startsWith("personal-") ?? false;

/** The unit that a mode is scored in. */
export const unitOfMode = ({ modes }: GameScoring, mode = ""): ScoreUnit =>
  modes?.[mode]?.unit ?? POINTS_UNIT;
