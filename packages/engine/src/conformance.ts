import { describe, test } from "vitest";
import { checksOf } from "./conformance-checks.ts";
import type { Rules } from "./rules.ts";
import type { Trial } from "./trial.ts";

export type { Golden, IllegalCase, Script, Trial } from "./trial.ts";

/** Declares the Vitest tests that every game's rules must pass. */
export function describeConformance<Setup, State, Command, Event>(
  rules: Rules<Setup, State, Command, Event>,
  trial: Trial<State, Command>,
): void {
  describe(`${rules.id} conforms`, () => {
    for (const [title, check] of Object.entries(checksOf(rules, trial))) test(title, check);
  });
}
