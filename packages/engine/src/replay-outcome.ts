import { fingerprint } from "./fingerprint.ts";
import { type Recording, replay } from "./recording.ts";
import type { Rules, Status } from "./rules.ts";

/** A replay's final status, with the count and a hash of its events. */
export interface ReplayOutcome {
  status: Status;
  events: number;
  fingerprint: string;
}

/** Replays a recording, to compare its outcome across releases or JavaScript engines. */
export function replayOutcomeOf<Setup, State, Command, Event>(
  rules: Rules<Setup, State, Command, Event>,
  recording: Recording,
): ReplayOutcome {
  const events: Event[] = [];
  const { status } = replay(rules, recording, (event) => events.push(event));
  return { status, events: events.length, fingerprint: fingerprint(events) };
}
