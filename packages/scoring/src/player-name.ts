const [MIN_LENGTH, MAX_LENGTH] = [2, 20];
/** The most UTF-16 units in one grapheme. An emoji has up to 15. A longer grapheme can be as wide as a table row. */
const MAX_CLUSTER_UNITS = 20;
/** One such character is a whole syllable or word, and so can be a name. */
const SYLLABLE = /[\p{Script=Hangul}\p{Script=Han}]/u;
/** Characters that draw nothing: controls, fillers, the Braille blank and the musical null notehead. */
const INVISIBLE = /[\p{Cc}\p{Cf}\p{Cs}\p{Default_Ignorable_Code_Point}\u2800\u{1d159}]/u;
/** Invisible characters that modify the one before them: a flag's tags, a variation selector, a joiner. */
const ALLOWED_INVISIBLES =
  /(?<=\u{1f3f4})[\u{e0020}-\u{e007f}]{1,7}|(?<=[^\s\p{Default_Ignorable_Code_Point}])(?:\p{Variation_Selector}?[\u200c-\u200d]|[\p{Variation_Selector}\u180e])/gu;
/** More marks than any script stacks on one letter. They would be drawn over the rows above and below. */
const TOO_MANY_MARKS = /[\p{Mn}\p{Me}]{5}/u;
const LONE_MARK = /(?:^| )\p{M}/u;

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
  const visible = name.replace(ALLOWED_INVISIBLES, "");
  if (INVISIBLE.test(visible))
    throw new PlayerNameError("name-invisible", "A name can't hold invisible characters");
  if (TOO_MANY_MARKS.test(visible))
    throw new PlayerNameError(
      "name-too-many-accents",
      "A name can't have more than 4 accents on one letter",
      { max: 4 },
    );
  if (LONE_MARK.test(visible))
    throw new PlayerNameError("name-lone-accent", "A name can't have an accent without a letter");
  const characters = [...new Intl.Segmenter().segment(name.slice(0, MAX_LENGTH * MAX_CLUSTER_UNITS + 1))];
  if (characters.some(({ segment }) => segment.length > MAX_CLUSTER_UNITS))
    throw new PlayerNameError(
      "name-long-character",
      "A name can't have so many signs joined into one character",
    );
  const { length } = characters;
  if (length < (SYLLABLE.test(name) ? 1 : MIN_LENGTH) || length > MAX_LENGTH)
    throw new PlayerNameError("name-length", `A name has ${MIN_LENGTH} to ${MAX_LENGTH} characters`, {
      min: MIN_LENGTH,
      max: MAX_LENGTH,
    });
  return name;
}
