import type { MatchSummary } from "@carom/scoring";
import type { Manifest } from "../manifest.ts";
import { describeMatch } from "./match-text.ts";
import { describeScore, type Scored, type ScoreFormats } from "./score-text.ts";

function wordsOf(game: ScoreFormats, { match, ...run }: Scored & { match?: MatchSummary }): string[] {
  if (!match)
    return [run.mode ?? "", describeScore(game, run).text.replaceAll(",", "").replace(/^-/, "minus ")];
  const { title, result } = describeMatch(game, { ...run, match });
  return [title, result];
}

/** A name for a run's file, without its extension: "carom-aim-trainer-fitts-9.31-bit-s", "carom-air-hockey-against-mina-won-7-3". */
export function fileNameOf(
  game: ScoreFormats & Pick<Manifest, "id">,
  run: Scored & { match?: MatchSummary },
): string {
  const words = ["carom", game.id, ...wordsOf(game, run)].join(" ");
  return words.toLowerCase().replaceAll(/[^\p{L}\p{M}\p{N}.]+/gu, "-");
}
