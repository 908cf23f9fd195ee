import type { Run } from "./runs.ts";

/**
 * - `finished`: the rules ended it, or a race ran its time.
 * - `left`, `absent`, `turn-timeout`: a player forfeited, by leaving, by staying away or by not moving in time.
 * - `too-long`: it reached the longest that a match may last.
 */
export const MATCH_END_REASONS = ["finished", "left", "absent", "turn-timeout", "too-long"] as const;

/** Who played an online match and how it ended, from the side of one player. No recording holds this. */
export interface MatchSummary {
  version: 1;
  /** This player's seat. */
  seat: number;
  /** By seat. A player who gave no name has "". */
  names: string[];
  /** By seat: the number that each player had in the room, which stands for an empty name. */
  numbers?: number[];
  /** The winning seat. Absent in a draw. */
  winner?: number;
  reason: (typeof MATCH_END_REASONS)[number];
  /** By seat, if the game has a score for each, such as goals. In a race, null is a run that ended without one. */
  scores?: (number | null)[];
  /** By seat, from 1. Only a race has them. */
  ranks?: number[];
  /** In a race, the seat of the best other player, whose recording is kept too. */
  rivalSeat?: number;
}

/** An online match in a player's history. */
export interface OnlineMatch extends MatchSummary {
  /** By seat. An id stays the same from match to match. */
  playerIds: string[];
}

/** How a match went for a player. */
export type MatchOutcome = "win" | "loss" | "draw";

/** How a match went for its player. In a race only the first place is a win, and a shared first place is a draw. */
export function outcomeOf({ seat, winner, ranks }: MatchSummary): MatchOutcome {
  if (winner !== undefined) return winner === seat ? "win" : "loss";
  return ranks && ranks[seat] > 1 ? "loss" : "draw";
}

/** A player's record against one rival. */
export interface HeadToHead {
  rivalId: string;
  /** The name and the number that the rival had in their latest match. */
  name: string;
  number?: number;
  wins: number;
  losses: number;
  draws: number;
}

/** In a race, whoever ranks higher wins. Elsewhere, two players of whom neither won have drawn. */
function tallyAgainst({ seat, winner, ranks }: MatchSummary, rival: number): "wins" | "losses" | "draws" {
  if (ranks) return ranks[seat] === ranks[rival] ? "draws" : ranks[seat] < ranks[rival] ? "wins" : "losses";
  return winner === seat ? "wins" : winner === rival ? "losses" : "draws";
}

/** The record against each rival in these runs, which are oldest first. The most frequent rival comes first. */
export function headToHeadRecords(runs: readonly Run[]): HeadToHead[] {
  const records = new Map<string, HeadToHead>();
  for (const { match } of runs.toReversed()) {
    match?.playerIds.forEach((rivalId, rival) => {
      if (rival === match.seat) return;
      const record = records.get(rivalId) ?? {
        rivalId,
        name: match.names[rival],
        number: match.numbers?.[rival],
        wins: 0,
        losses: 0,
        draws: 0,
      };
      record[tallyAgainst(match, rival)]++;
      records.set(rivalId, record);
    });
  }
  const countOf = ({ wins, losses, draws }: HeadToHead): number => wins + losses + draws;
  return [...records.values()].toSorted((a, b) => countOf(b) - countOf(a));
}

/** The record against one rival, which is all zeros if the two have never met. */
export const headToHead = (runs: readonly Run[], rivalId: string): HeadToHead =>
  headToHeadRecords(runs).find((record) => record.rivalId === rivalId) ?? {
    rivalId,
    name: "",
    wins: 0,
    losses: 0,
    draws: 0,
  };
