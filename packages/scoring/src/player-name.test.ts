import { expect, test } from "vitest";
import { parsePlayerName } from "./index.ts";

test("a name loses stray spaces, and is composed", () => {
  expect(parsePlayerName(" Zoe\u0308  B\r\n")).toBe("Zoë B");
});

test.each([
  ["one Korean syllable", "김"],
  ["one Chinese character", "李"],
  ["Japanese with a variant", "葛\u{e0100}城"],
  ["Vietnamese", "Nguyễn Thị"],
  ["Thai", "น้ำผึ้ง"],
  ["Hindi", "लक्ष्मी"],
  ["Sinhala with a joiner", "ශ්\u200dරී ලංකා"],
  ["Persian with a non-joiner", "علی\u200cرضا"],
  ["Arabic with vowels", "مُحَمَّد"],
  ["Tibetan", "བསྒྲུབས"],
  ["Burmese", "ကျော်မြို့"],
  ["Mongolian with a vowel separator", "ᠰᠠᠷ\u180eᠠ"],
  ["Braille", "⠁⠃"],
  ["20 families", "👩‍👩‍👧".repeat(20)],
  ["flags, keys and skin tones", "🏴\u{e0067}\u{e0062}\u{e0077}\u{e006c}\u{e0073}\u{e007f}🏳️‍🌈1️⃣👍🏽❤️"],
])("a name may be %s", (_, name) => {
  expect(parsePlayerName(name)).toBe(name.normalize());
});

test.each([
  ["Hangul fillers", "\u3164\u3164", /invisible/],
  ["half-width fillers", "\uffa0\uffa0", /invisible/],
  ["the fillers of a syllable", "\u115f\u1160", /invisible/],
  ["Braille blanks", "\u2800\u2800", /invisible/],
  ["a letter and a filler", "a\u3164", /invisible/],
  ["joiners alone", "\u200d \u200d", /invisible/],
  ["a row of joiners", "ab\u200d\u200d", /invisible/],
  ["selectors alone", "\ufe0f \ufe0f", /invisible/],
  ["tags with no flag", "ab\u{e0067}", /invisible/],
  ["a turn of direction", "ab\u202e", /invisible/],
  ["a letter under 90 accents", `Zo${"\u0301".repeat(90)}`, /4 accents/],
  ["accents with joiners between them", `Zo${"\u0301\u200d".repeat(9)}`, /4 accents/],
  ["a letter with 90 signs beside it", `कख${"\u093e".repeat(90)}`, /joined/],
  ["accents alone", "\u0301 \u0301", /without a letter/],
  ["one letter", "e\u0301", /2 to 20/],
  ["spaces", "  ", /2 to 20/],
  ["21 letters", "x".repeat(21), /2 to 20/],
])("a name may not be %s", (_, name, cause) => {
  expect(() => parsePlayerName(name)).toThrow(cause);
});
