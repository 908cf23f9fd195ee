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

/** Why a player's name is refused. */
export type PlayerNameErrorCode =
  "name-length" | "name-invisible" | "name-too-many-accents" | "name-lone-accent" | "name-long-character";

/** A name is refused. `code` and `params` let a UI say so in another language. */
export class PlayerNameError extends RangeError {
  readonly code: PlayerNameErrorCode;
  /** The numbers in the English message. */
  readonly params: Readonly<Record<string, number>>;

  constructor(code: PlayerNameErrorCode, message: string, params: PlayerNameError["params"] = {}) {
    super(message);
    this.code = code;
    this.params = params;
  }
}

/** Normalises a player's name, in any script, and trims its spaces. Throws a `PlayerNameError` if it is invalid. */
export function parsePlayerName(text: string): string {
  const name = text.replace(/\s+/g, " ").trim().normalize();
  const drawn = name.replace(SHAPERS, "");
  if (BLANK.test(drawn))
    throw new PlayerNameError("name-invisible", "A name can't hold invisible characters");
  if (TALL.test(drawn))
    throw new PlayerNameError(
      "name-too-many-accents",
      "A name can't have more than 4 accents on one letter",
      { max: 4 },
    );
  if (BARE_MARK.test(drawn))
    throw new PlayerNameError("name-lone-accent", "A name can't have an accent without a letter");
  const characters = [...new Intl.Segmenter().segment(name.slice(0, LONGEST * MAX_CLUSTER_UNITS + 1))];
  if (characters.some(({ segment }) => segment.length > MAX_CLUSTER_UNITS))
    throw new PlayerNameError(
      "name-long-character",
      "A name can't have so many signs joined into one character",
    );
  const { length } = characters;
  if (length < (SYLLABLE.test(name) ? 1 : SHORTEST) || length > LONGEST)
    throw new PlayerNameError("name-length", `A name has ${SHORTEST} to ${LONGEST} characters`, {
      min: SHORTEST,
      max: LONGEST,
    });
  return name;
}
