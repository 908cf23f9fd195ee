// What the menu says of the game that Play opens, and the line over the playfield of one that is unranked.
import { dayOf, modeOf } from "@carom/engine";
import { today } from "../format.ts";
import type { Manifest } from "../manifest.ts";
import type { Offer } from "../run/programme.ts";
import type { Save } from "../run/saves.ts";
import { describeScore } from "../score-words.ts";

type AnyOffer = Offer<unknown, unknown>;

function toBeat(manifest: Manifest, { challenge, setup }: AnyOffer): string | undefined {
  if (challenge?.score === undefined) return undefined;
  return `The score to beat: ${describeScore(manifest, { score: challenge.score, mode: modeOf(setup) }).text}`;
}

export function offerNotes(manifest: Manifest, offer: AnyOffer): string[] {
  const { challenge, otherDevice, repeatsDaily, save } = offer;
  const notes = [
    challenge &&
      ["A game from a link is unranked", toBeat(manifest, offer), ""]
        .filter((part) => part !== undefined)
        .join(". "),
    otherDevice &&
      `That run was played by ${otherDevice}. This device gets another game from its seed, so there is no score to beat.`,
    repeatsDaily &&
      (!save || save.practice) &&
      "You have had your ranked try at this daily. Another is unranked.",
  ];
  return notes.filter((note) => typeof note === "string");
}

export function savedText(manifest: Manifest, { recording: { setup, inputs }, score }: Save): string {
  const day = dayOf(setup);
  const game = day && day !== today() ? `Your game of ${day}` : "Your game";
  const standing =
    inputs.length === 0
      ? "has no moves yet"
      : `stands at ${describeScore(manifest, { score, mode: modeOf(setup) }).text}`;
  return `${game} ${standing}. Play goes on with it.`;
}

export function tagText(manifest: Manifest, run: AnyOffer & { practice?: boolean }): string | undefined {
  return run.practice ? ["Unranked", toBeat(manifest, run)].filter(Boolean).join(". ") : undefined;
}
