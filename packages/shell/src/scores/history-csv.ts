import { type MatchSummary, outcomeOf, type Run } from "@carom/scoring";
import { download, loadRuns, runStore, toCsv } from "@carom/storage";
import type { Manifest } from "../manifest.ts";
import { describeMatch, rivalSeatsOf } from "./match-text.ts";
import { describeScore, type ScoreFormats } from "./score-text.ts";

type Cell = string | number | undefined;

/** These follow the others, in a history that has an online match. */
const MATCH_HEADERS = ["opponent", "opponent_score", "outcome", "ending", "place", "players"];

/** A spreadsheet would read a name such as "007", "3-1" or "True" as a number, a date or a truth value. */
const asText = (name: string): string =>
  /^(?:\P{L}*\d\P{L}*(?:e[+-]?\d+)?|true|false)$/iu.test(name) ? `'${name}` : name;

/** A seat's score in the run's unit. */
function seatScoreOf(game: ScoreFormats, run: Run, seat: number): number | undefined {
  const score = run.match?.scores?.[seat] ?? undefined;
  return score === undefined ? undefined : describeScore(game, { ...run, score, incomplete: false }).value;
}

/** In a race the opponent is the best of the others. */
function matchCellsOf(game: ScoreFormats, run: Run, match: MatchSummary): Cell[] {
  const { names, ranks, seat, reason, rivalSeat = rivalSeatsOf(match)[0] } = match;
  const rivalScore = seatScoreOf(game, run, rivalSeat);
  return [asText(names[rivalSeat] ?? ""), rivalScore, outcomeOf(match), reason, ranks?.[seat], names.length];
}

/** The headers are part of the file's format, and are not translated. */
export function historyCsv(
  game: Pick<Manifest, "modes" | "boards" | "formatScore">,
  runs: readonly Run[],
): string {
  const names = [...new Set(runs.flatMap(({ stats = {} }) => Object.keys(stats)))];
  const matchHeaders = runs.some(({ match }) => match) ? MATCH_HEADERS : [];
  const rows = runs.map((run) => {
    const { finishedAt, board = "unranked", version, durationMs, mode, stats, match } = run;
    const { value, unit, text } = describeScore(game, run);
    const figures = names.map((name) => stats?.[name]);
    return [
      new Date(finishedAt).toISOString(),
      board,
      version,
      // The run's own score may be from the first seat's side.
      match ? seatScoreOf(game, run, match.seat) : value,
      durationMs / 1000,
      mode,
      unit,
      match ? describeMatch(game, { ...run, match }).result : text,
      ...figures,
      ...(match ? matchCellsOf(game, run, match) : matchHeaders.map(() => undefined)),
    ];
  });
  return toCsv([
    ["finished", "board", "rules", "score", "seconds", "mode", "unit", "result", ...names, ...matchHeaders],
    ...rows,
  ]);
}

/** Downloads all of a game's results as a CSV file. Given only the game's id, it formats scores by their units alone. */
export async function exportHistory(game: Manifest | string): Promise<void> {
  const [id, csv] =
    typeof game === "string"
      ? [game, historyCsv({}, await runStore.runs(game))]
      : [game.id, historyCsv(game, await loadRuns(game))];
  // Without a byte order mark, Excel garbles any name or word that is not ASCII.
  download(`carom-${id}.csv`, /\P{ASCII}/u.test(csv) ? `\uFEFF${csv}` : csv, "text/csv");
}
