export { dailySeed, dayOf, daySchema } from "./daily.ts";
export { type Ending, endingOf } from "./ending.ts";
export { fingerprint } from "./fingerprint.ts";
export { clamp, distance, exp, length, log, pow } from "./maths.ts";
export { whole, within } from "./numbers.ts";
export { PlayClock } from "./play-clock.ts";
export { Playback } from "./playback.ts";
export { between, createRandom, direction, integerBelow, type Random, uniform } from "./random.ts";
export { packRecording, type Recording, recordingSchema, replay, unpackRecording } from "./recording.ts";
export {
  type Bot,
  type Emit,
  type Input,
  modeOf,
  parse,
  type Rules,
  type Schema,
  type Status,
} from "./rules.ts";
export { Session, type SessionOptions } from "./session.ts";
