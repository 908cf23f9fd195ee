import * as v from "valibot";
import { fingerprint } from "./fingerprint.ts";
import type { Schema } from "./rules.ts";

/** A date, as 2026-12-25. A setup that has a `day` is that day's challenge. */
export const daySchema: Schema<string> = v.pipe(v.string(), v.isoDate());

/** The day of a setup that is a daily challenge. */
export function dayOf(setup: unknown): string | undefined {
  const result = v.safeParse(v.object({ day: daySchema }), setup);
  return result.success ? result.output.day : undefined;
}

/** The one seed that everyone plays a game with on a day. */
export function dailySeed(game: string, day: string): number {
  return Number.parseInt(fingerprint([game, day]), 16);
}
