export { melody, type Sound, semitones, type Tone } from "./sound.ts";
export { type PlayOptions, Speaker } from "./speaker.ts";
