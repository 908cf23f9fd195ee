// A finished match in words, for one of its players or for a spectator.
import type { MatchRecord, MatchResult } from "@carom/netplay";
import { m } from "#messages";
import type { Summary } from "../../game.ts";
import type { Manifest } from "../../manifest.ts";
import { endingOf, placeAmong, playerNamesOf, scorelineOf } from "../../scores/match-text.ts";
import { describeScore } from "../../scores/score-text.ts";

/** How a match ended. The arrays are by seat. */
export interface Outcome extends Pick<MatchResult, "winner" | "reason"> {
  /** Absent for a spectator. */
  seat?: number;
  names: string[];
  scores?: readonly (number | null)[];
  /** Only a race has them. */
  ranks?: readonly number[];
}

/** A racer's score, which is null if they left or their run ended without one. */
export const raceScoreText = (manifest: Manifest, mode: string | undefined, score: number | null): string =>
  score === null ? "–" : describeScore(manifest, { score, mode }).text;

function verdictOf({ seat, winner, names, ranks }: Outcome): string {
  if (winner === seat && winner !== undefined) return m.result_win();
  if (ranks && seat !== undefined && ranks[seat] > 1) return placeAmong(ranks, seat);
  if (winner === undefined) return m.match_drawn();
  return seat === undefined ? m.match_winner({ player: names[winner] }) : m.result_loss();
}

/** The top of the results. The headline is the score if that decided the match, and else the verdict. */
export function describeOutcome(
  outcome: Outcome,
  setupName: string,
): Omit<Summary, "figures"> & { reason?: string } {
  const reason = endingOf(outcome, (each) =>
    each === outcome.seat ? m.match_you() : outcome.names[each],
  ).at(0);
  const verdict = verdictOf(outcome);
  const score = outcome.ranks ? undefined : scorelineOf(outcome);
  if (score === undefined) return { caption: setupName, headline: verdict, reason };
  // The score didn't decide a match that was cut short.
  if (reason !== undefined) return { caption: m.match_stopped_at({ score }), headline: verdict, reason };
  return { caption: verdict, headline: score };
}

/** One line on a match that ended while its player was away. */
export function describeMissedMatch(record: MatchRecord): string {
  const ranks = record.standings?.map(({ rank }) => rank);
  const { headline, reason } = describeOutcome({ ...record, names: playerNamesOf(record), ranks }, "");
  return m.result_missed({ result: [headline, reason].filter(Boolean).join(" · ") });
}
