// The result that a replay shows. A file or a link can be edited, so it is worked out from the recording.

import { modeOf, replay as playToEnd, type Status } from "@carom/engine";
import type { MatchSummary } from "@carom/scoring";
import type { MatchRules, Replay } from "@carom/storage";
import type { Scored } from "../scores/score-text.ts";

/** What a replay shows as its result. */
export type ReplayResult = Scored & Pick<Replay, "name" | "match"> & Pick<Status, "winner">;

/** A forfeit and other players' places are in no recording, so they are taken on trust. The rest must agree. */
function agreesWithRecording<Setup, State, Command, Event>(
  game: MatchRules<Setup, State, Command, Event>,
  { recording, rivalRecording }: Replay,
  { seat, winner, reason, scores, ranks, rivalSeat }: MatchSummary,
): boolean {
  const { state, status } = playToEnd(game.rules, recording);
  if (!ranks) {
    const hasSameEnd = reason === "finished" ? status.over && status.winner === winner : !status.over;
    return hasSameEnd && (!scores || String(scores) === String(game.seatScores?.(state)));
  }
  const hasScore = (each: number, score: number): boolean => (scores?.[each] ?? score) === score;
  if (!hasScore(seat, status.score)) return false;
  if (!rivalRecording || rivalSeat === undefined) return true;
  return hasScore(rivalSeat, playToEnd(game.rules, rivalRecording).status.score);
}

/** It is ranked only if the replay and its recording both say so, and an online match only if they agree on it. */
export function resultOf<Setup, State, Command, Event>(
  game: MatchRules<Setup, State, Command, Event>,
  replay: Replay,
  { score, over, incomplete, winner, board }: Status,
): ReplayResult {
  const { name, run, match } = replay;
  const mode = modeOf(replay.recording.setup);
  if (run && (run.match || run.score === score)) return { ...run, mode };
  if (match && agreesWithRecording(game, replay, match))
    return { score, mode, match, incomplete: match.scores?.[match.seat] === null };
  return {
    score,
    winner,
    name,
    mode,
    board: replay.board && board,
    incomplete: incomplete === true || !over,
  };
}
