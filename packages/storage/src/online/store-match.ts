import { modeOf, type Recording, RecordingError, type Rules, replay } from "@carom/engine";
import { type OnlineMatch, type Run, unitOfMode } from "@carom/scoring";
import type { ScoredGame } from "../runs/history.ts";
import { packRecordings } from "../runs/packed-recordings.ts";
import { runStore } from "../runs/run-store-instance.ts";

/** A finished online match, from the side of one of its players. @carom/netplay's `MatchRecord` is one. */
export interface FinishedMatch
  extends Pick<OnlineMatch, "seat" | "names" | "numbers" | "playerIds" | "winner" | "reason"> {
  /** Up to 64 letters, digits, "-" and "_". */
  id: string;
  /** The one recording of a shared session. A race has one for each seat: null for all but this player and one rival. */
  recordings: readonly (Recording | null)[];
  /** By seat. Only a race has them. */
  standings?: readonly { score: number | null; rank: number }[];
  finishedAt: number;
}

/** What works out a match's score from its recording. The shell's `Game` is one. */
export interface MatchRules<Setup, State, Command, Event> {
  rules: Rules<Setup, State, Command, Event>;
  stats?(state: State): Record<string, number>;
  seatScores?(state: State): number[];
}

type Figures = Pick<Run, "score" | "lowerIsBetter" | "incomplete" | "stats"> & Pick<OnlineMatch, "scores">;

function figuresOf<Setup, State, Command, Event>(
  game: MatchRules<Setup, State, Command, Event>,
  recording: Recording,
): Figures {
  try {
    const { state, status } = replay(game.rules, recording);
    const { score, lowerIsBetter, incomplete } = status;
    return { score, lowerIsBetter, incomplete, stats: game.stats?.(state), scores: game.seatScores?.(state) };
  } catch (error) {
    // The rules may have changed while the server kept the match. Who won is still known.
    if (error instanceof RecordingError) return { score: 0, incomplete: true };
    throw error;
  }
}

/**
 * Adds an online match to the history as an unranked run, unless its id is there already. Resolves to whether it is
 * now stored for good: if not, it is listed for this visit only, and the server should keep it.
 */
export async function storeMatch<Setup, State, Command, Event>(
  manifest: ScoredGame,
  game: MatchRules<Setup, State, Command, Event>,
  { id, seat, names, numbers, playerIds, winner, reason, recordings, standings, finishedAt }: FinishedMatch,
): Promise<boolean> {
  const recording = recordings[standings ? seat : 0];
  if (!recording) throw new RangeError(`Match ${id} has no recording for seat ${seat}`);
  const { scores, ...figures } = figuresOf(game, recording);
  const match: OnlineMatch = { version: 1, seat, names, numbers, playerIds, winner, reason, scores };
  const rivalRecording = (standings && recordings.find((each, index) => each && index !== seat)) ?? undefined;
  if (standings) {
    const { score } = standings[seat];
    match.scores = standings.map((standing) => standing.score);
    match.ranks = standings.map(({ rank }) => rank);
    match.rivalSeat = rivalRecording && recordings.findIndex((each, index) => each && index !== seat);
    figures.score = score ?? figures.score;
    figures.incomplete = score === null || undefined;
  }
  const mode = modeOf(recording.setup);
  const run: Run = {
    ...figures,
    id,
    game: manifest.id,
    version: recording.version,
    mode,
    unit: unitOfMode(manifest, mode),
    winner,
    match,
    durationMs: recording.endedAt,
    finishedAt,
  };
  const storageError = await runStore.save(run, packRecordings({ recording, rivalRecording }));
  void runStore.prune(manifest.id);
  return storageError === undefined;
}
