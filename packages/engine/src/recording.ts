import * as v from "valibot";
import { RecordingError } from "./errors.ts";
import { type Emit, type Input, parse, type Rules, type Schema } from "./rules.ts";
import { Session } from "./session.ts";

/** Everything needed to replay a run. */
export interface Recording<Setup = unknown, Command = unknown> {
  game: string;
  /** The version of the game's rules. */
  version: number;
  setup: Setup;
  seed: number;
  inputs: Input<Command>[];
  /** Whole milliseconds of play. */
  endedAt: number;
}

const countSchema = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
/** The shape of a recording of any game. */
export const recordingSchema: Schema<Recording> = v.object({
  game: v.string(),
  version: countSchema,
  setup: v.unknown(),
  seed: v.pipe(v.number(), v.safeInteger()),
  inputs: v.array(v.object({ at: countSchema, seat: countSchema, command: v.unknown() })),
  endedAt: countSchema,
});

/** Plays a recording to its end. Throws a `RecordingError` or `ParseError` if these rules could not have made it. */
export function replay<Setup, State, Command, Event>(
  rules: Rules<Setup, State, Command, Event>,
  recording: Recording,
  onEvent?: Emit<Event>,
  onStep?: () => void,
): Session<Setup, State, Command, Event> {
  const { game, version, setup, seed, inputs, endedAt } = parse(recordingSchema, recording, "recording");
  if (game !== rules.id) {
    const message = `This is a recording of ${game}, not of ${rules.id}`;
    throw new RecordingError("recording-other-game", message, { game, expected: rules.id });
  }
  if (version !== rules.version) {
    const message = `This was recorded under version ${version} of the rules, and they are at ${rules.version}`;
    throw new RecordingError("recording-rules-version", message, { version, expected: rules.version });
  }
  const session = new Session(rules, setup, seed, { onEvent, onStep });
  inputs.forEach(({ at, seat, command }, index) => {
    if (at < session.now || at > endedAt) {
      const message = `Input ${index}, at ${at} ms, is out of order`;
      throw new RecordingError("recording-input-order", message, { index, atMs: at });
    }
    session.advanceTo(at);
    if (!session.send(parse(rules.command, command, `input ${index}`), seat)) {
      const message = `Input ${index}, at ${at} ms, is against the rules`;
      throw new RecordingError("recording-illegal-input", message, { index, atMs: at });
    }
  });
  session.advanceTo(endedAt);
  return session;
}
