const [SHORTEST, LONGEST] = [2, 20];
/** A character may be a cluster of many code points, but not of any number. */
const MAX_UNITS = 200;
/** What can't be seen, or turns the text round. Joiners are part of some scripts and emoji. */
const HIDDEN = /(?!\u200c|\u200d|[\u{e0020}-\u{e007f}])[\p{Cc}\p{Cf}\p{Cs}]/u;

/** A player's name, in any script, without stray spaces. It throws, saying why, if that is no name. */
export function readName(text: string): string {
  const name = text.replace(/\s+/g, " ").trim().normalize();
  if (HIDDEN.test(name)) throw new RangeError("A name can't hold invisible characters");
  const length = name.length > MAX_UNITS ? Infinity : [...new Intl.Segmenter().segment(name)].length;
  if (length < SHORTEST || length > LONGEST)
    throw new RangeError(`A name has ${SHORTEST} to ${LONGEST} characters`);
  return name;
}
