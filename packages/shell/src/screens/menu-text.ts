// What the menu says about the next run, and the line above the playfield of an unranked one.

import { dayOf, modeOf } from "@carom/engine";
import { type Save, today } from "@carom/storage";
import { formatDay } from "@carom/ui";
import { m } from "#messages";
import type { Manifest } from "../manifest.ts";
import type { NextRun } from "../runtime/run-selector.ts";
import { describeScore } from "../scores/score-text.ts";

type AnyRun = NextRun<unknown, unknown>;

function scoreToBeat(manifest: Manifest, { challenge, setup }: AnyRun): string | undefined {
  if (challenge?.score === undefined) return undefined;
  return describeScore(manifest, { score: challenge.score, mode: modeOf(setup) }).text;
}

export function menuNotes(manifest: Manifest, next: AnyRun): string[] {
  const { challenge, otherDevice, repeatsDaily, save } = next;
  const score = scoreToBeat(manifest, next);
  const notes = [
    challenge && (score === undefined ? m.challenge_note() : m.challenge_note_with_score({ score })),
    otherDevice && m.challenge_other_device({ device: otherDevice }),
    repeatsDaily && (!save || save.practice) && m.daily_already_tried(),
  ];
  return notes.filter((note) => typeof note === "string");
}

export function describeSave(manifest: Manifest, { recording: { setup, inputs }, score }: Save): string {
  const day = dayOf(setup);
  const earlierDay = day && day !== today() ? formatDay(day) : undefined;
  if (inputs.length === 0)
    return earlierDay ? m.save_unplayed_of_day({ day: earlierDay }) : m.save_unplayed();
  const mode = modeOf(setup);
  // In a mode with a goal to reach, only a finished run has a score.
  if (manifest.scoredAtEnd || manifest.modes?.[mode ?? ""]?.incomplete)
    return earlierDay ? m.save_unscored_of_day({ day: earlierDay }) : m.save_unscored();
  const { text } = describeScore(manifest, { score, mode });
  return earlierDay ? m.save_score_of_day({ day: earlierDay, score: text }) : m.save_score({ score: text });
}

export function unrankedBanner(manifest: Manifest, run: AnyRun): string {
  const score = scoreToBeat(manifest, run);
  return score === undefined ? m.unranked() : m.unranked_with_score({ score });
}
