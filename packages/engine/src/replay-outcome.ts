import { fingerprint } from "./fingerprint.ts";
import { type Recording, replay } from "./recording.ts";
import type { Rules, Status } from "./rules.ts";

/** How a run ended, and all that happened on the way, in a few values. */
export interface ReplayOutcome {
  status: Status;
  events: number;
  fingerprint: string;
}

/** Replays a recording, for comparing with what it gave elsewhere or before. */
export function replayOutcomeOf<Setup, State, Command, Event>(
  rules: Rules<Setup, State, Command, Event>,
  recording: Recording,
): ReplayOutcome {
  const events: Event[] = [];
  const { status } = replay(rules, recording, (event) => events.push(event));
  return { status, events: events.length, fingerprint: fingerprint(events) };
}
