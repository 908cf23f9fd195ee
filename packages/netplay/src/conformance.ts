import { describe, test } from "vitest";
import { createChecks } from "./conformance/checks.ts";
import type { OnlineConformanceOptions } from "./conformance/scripted-room.ts";
import type { OnlineGame } from "./online.ts";

export type { OnlineConformanceOptions };

/** Declares the Vitest tests that every game with `online` must pass. They run on a simulated network. */
export function describeOnlineConformance<Setup, State, Command, Event>(
  game: OnlineGame<Setup, State, Command, Event>,
  options: OnlineConformanceOptions<State, Command>,
): void {
  describe(`${game.rules.id} conforms online`, () => {
    for (const [title, check] of Object.entries(createChecks(game, options))) test(title, check);
  });
}
