import { describe, test } from "vitest";
import { createChecks } from "./conformance-checks.ts";
import type { ConformanceOptions } from "./conformance-options.ts";
import type { Rules } from "./rules.ts";

export * from "./conformance-deprecated.ts";
export type { ConformanceOptions, GoldenRun, IllegalCase, PlayScript } from "./conformance-options.ts";

/** Declares the Vitest tests that every game's rules must pass. */
export function describeConformance<Setup, State, Command, Event>(
  rules: Rules<Setup, State, Command, Event>,
  options: ConformanceOptions<State, Command>,
): void {
  describe(`${rules.id} conforms`, () => {
    for (const [title, check] of Object.entries(createChecks(rules, options))) test(title, check);
  });
}
