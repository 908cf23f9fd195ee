// An online match as text, from the side of the player whose run it is.

import { type MatchSummary, outcomeOf, POINTS_UNIT } from "@carom/scoring";
import { m } from "#messages";
import { describeScore, modeName, type Scored, type ScoreFormats } from "./score-text.ts";

/** What lists and replays say about an online match. */
export interface MatchText {
  /** "Against Mina", or "Classic race". */
  title: string;
  /** "Won 7:3", or "2nd of 5". It never holds a name. */
  result: string;
  /** What else there is to know: "Mina left", "Stopped at 2:1", or in a race the player's score and the winner. */
  details: string[];
}

/** A player's name, or their number if they gave none. It is isolated, so a right-to-left name doesn't reorder its sentence. */
export function playerName(name: string, number?: number): string {
  if (name !== "") return `\u2068${name}\u2069`;
  return number === undefined ? m.match_anonymous() : m.room_player_number({ number });
}

/** The `playerName` of each seat in a match. */
export const playerNamesOf = ({ names, numbers }: Pick<MatchSummary, "names" | "numbers">): string[] =>
  names.map((name, seat) => playerName(name, numbers?.[seat]));

/** The other players' seats. */
export const rivalSeatsOf = ({ names, seat }: MatchSummary): number[] =>
  [...names.keys()].filter((each) => each !== seat);

/** The seats' scores with the player's own first, as "7:3". */
export const scorelineOf = ({
  scores,
  seat = 0,
}: {
  scores?: readonly (number | null)[];
  seat?: number;
}): string | undefined => scores && [scores[seat], ...scores.toSpliced(seat, 1)].join(":");

/** A seat's place in a race: "2nd". */
export const placeOf = (ranks: readonly number[], seat: number): string =>
  m.match_place({ rank: ranks[seat] });

/** A seat's place with the size of the field: "2nd of 5". */
export function placeAmong(ranks: readonly number[], seat: number): string {
  const params = { place: placeOf(ranks, seat), count: ranks.length };
  const isTied = ranks.some((rank, rival) => rival !== seat && rank === ranks[seat]);
  return isTied ? m.match_tied_place_of(params) : m.match_place_of(params);
}

function resultOf(match: MatchSummary): string {
  const { ranks, seat, reason } = match;
  if (ranks) return placeAmong(ranks, seat);
  // The score didn't decide a match that was cut short, and "Won 2:5" would puzzle.
  const score = reason === "finished" ? scorelineOf(match) : undefined;
  const outcome = outcomeOf(match);
  return score === undefined
    ? { win: m.match_won, loss: m.match_lost, draw: m.match_drawn }[outcome]()
    : { win: m.match_won_with, loss: m.match_lost_with, draw: m.match_drawn_with }[outcome]({ score });
}

/** Why the match was cut short, if it was. */
export function endingOf(
  { reason, winner, names }: Pick<MatchSummary, "reason" | "winner" | "names">,
  nameOf: (seat: number) => string,
): string[] {
  if (reason === "finished") return [];
  if (reason === "too-long") return [m.match_too_long()];
  // Only between two players does the winner tell who forfeited.
  if (winner === undefined || names.length !== 2) return [m.match_abandoned()];
  const describe = { left: m.match_left, absent: m.match_absent, "turn-timeout": m.match_turn_timeout };
  return [describe[reason]({ player: nameOf(1 - winner) })];
}

function raceScoreOf(game: ScoreFormats, run: Scored): string {
  const { text, unit } = describeScore(game, run);
  // Other units say what the number is.
  return unit === POINTS_UNIT.symbol && !run.incomplete ? m.match_race_score({ score: text }) : text;
}

/** Describes an online match. Its player is "You", unless `isShared` says that it came in a file or a link. */
export function describeMatch(
  game: ScoreFormats,
  run: Scored & { match: MatchSummary },
  isShared = false,
): MatchText {
  const { match } = run;
  const { seat, winner, ranks, reason } = match;
  const names = playerNamesOf(match);
  const nameOf = (each: number): string => (each === seat && !isShared ? m.match_you() : names[each]);
  const rivals = rivalSeatsOf(match).map(nameOf).join(", ");
  const [result, ending] = [resultOf(match), endingOf(match, nameOf)];
  if (!ranks) {
    const score = reason === "finished" ? undefined : scorelineOf(match);
    return {
      title: isShared ? m.match_between({ player: nameOf(seat), rivals }) : m.match_against({ rivals }),
      result,
      details: score === undefined ? ending : [...ending, m.match_stopped_at({ score })],
    };
  }
  const mode = modeName(game, run.mode ?? "");
  const isDuel = names.length === 2;
  const race = isDuel ? m.match_race_against({ mode, rivals }) : m.match_race({ mode });
  const isWinnerUntold = !isDuel && winner !== undefined && winner !== seat;
  return {
    title: isShared ? m.match_player_in_race({ player: nameOf(seat), race }) : race,
    result,
    details: [
      raceScoreOf(game, run),
      ...(isWinnerUntold ? [m.match_winner({ player: nameOf(winner) })] : []),
      ...ending,
    ],
  };
}
