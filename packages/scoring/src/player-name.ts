const [SHORTEST, LONGEST] = [2, 20];
/** A character may be a cluster of UTF-16 units: an emoji has up to 15. A longer one can be as wide as a row. */
const MAX_CLUSTER_UNITS = 20;
/** One such character is a whole syllable or word, and so can be a name. */
const SYLLABLE = /[\p{Script=Hangul}\p{Script=Han}]/u;
/** What has no picture of its own: controls, fillers, the blank of Braille and the null note of music. */
const BLANK = /[\p{Cc}\p{Cf}\p{Cs}\p{Default_Ignorable_Code_Point}\u2800\u{1d159}]/u;
/** Blanks that shape the character before them: a flag's tags, a variation selector, a joiner. */
const SHAPERS =
  /(?<=\u{1f3f4})[\u{e0020}-\u{e007f}]{1,7}|(?<=[^\s\p{Default_Ignorable_Code_Point}])(?:\p{Variation_Selector}?[\u200c-\u200d]|[\p{Variation_Selector}\u180e])/gu;
/** More marks than any script stacks on one letter. They would be drawn over the rows above and below. */
const TALL = /[\p{Mn}\p{Me}]{5}/u;
const BARE_MARK = /(?:^| )\p{M}/u;

/** A player's name, in any script, without stray spaces. It throws, saying why, if that is no name. */
export function parsePlayerName(text: string): string {
  const name = text.replace(/\s+/g, " ").trim().normalize();
  const drawn = name.replace(SHAPERS, "");
  if (BLANK.test(drawn)) throw new RangeError("A name can't hold invisible characters");
  if (TALL.test(drawn)) throw new RangeError("A name can't have more than 4 accents on one letter");
  if (BARE_MARK.test(drawn)) throw new RangeError("A name can't have an accent without a letter");
  const characters = [...new Intl.Segmenter().segment(name.slice(0, LONGEST * MAX_CLUSTER_UNITS + 1))];
  if (characters.some(({ segment }) => segment.length > MAX_CLUSTER_UNITS))
    throw new RangeError("A name can't have so many signs joined into one character");
  const { length } = characters;
  if (length < (SYLLABLE.test(name) ? 1 : SHORTEST) || length > LONGEST)
    throw new RangeError(`A name has ${SHORTEST} to ${LONGEST} characters`);
  return name;
}
