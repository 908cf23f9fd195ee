export {
  /** @deprecated Use `semitoneRatio`. */
  semitoneRatio as semitones,
} from "./sound.ts";
export {
  /** @deprecated Use `SoundPlayer`. */
  SoundPlayer as Speaker,
} from "./sound-player.ts";
