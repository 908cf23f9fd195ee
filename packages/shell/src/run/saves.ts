import { type Recording, recordingSchema, type Schema } from "@carom/engine";
import * as v from "valibot";
import { keyOf, Preference } from "../preference.ts";

/** An unfinished run. `practice` says that it came in a link, which leaves it unranked. */
export interface Save {
  recording: Recording;
  score: number;
  practice: boolean;
  savedAt: number;
}

export const saveSchema: Schema<Save | null> = v.nullable(
  v.object({ recording: recordingSchema, score: v.number(), practice: v.boolean(), savedAt: v.number() }),
);

/** A slot is read afresh each time, since another tab may have played on. */
export function saveIn(game: string, slot: string): Preference<Save | null> {
  return new Preference<Save | null>(`saved:${game}:${slot}`, saveSchema, null);
}

/** Every game's unfinished runs, the latest first. */
export function allSaves(): (Save & { slot: string })[] {
  let keys: string[] = [];
  try {
    keys = Object.keys(localStorage).filter((key) => key.startsWith(keyOf("saved:")));
  } catch {
    // Blocked storage holds none.
  }
  const saves = keys.flatMap((key) => {
    const [game, slot] = key.split(":").slice(2);
    const save = saveIn(game, slot).get();
    return save ? [{ ...save, slot }] : [];
  });
  return saves.toSorted((a, b) => b.savedAt - a.savedAt);
}
