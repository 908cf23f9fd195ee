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
  ["Hangul fillers", "\u3164\u3164", "name-invisible"],
  ["half-width fillers", "\uffa0\uffa0", "name-invisible"],
  ["the fillers of a syllable", "\u115f\u1160", "name-invisible"],
  ["Braille blanks", "\u2800\u2800", "name-invisible"],
  ["a letter and a filler", "a\u3164", "name-invisible"],
  ["joiners alone", "\u200d \u200d", "name-invisible"],
  ["a row of joiners", "ab\u200d\u200d", "name-invisible"],
  ["selectors alone", "\ufe0f \ufe0f", "name-invisible"],
  ["tags with no flag", "ab\u{e0067}", "name-invisible"],
  ["a right-to-left override", "ab\u202e", "name-invisible"],
  ["a letter under 90 accents", `Zo${"\u0301".repeat(90)}`, "name-too-many-accents"],
  ["accents with joiners between them", `Zo${"\u0301\u200d".repeat(9)}`, "name-too-many-accents"],
  ["a letter with 90 signs beside it", `कख${"\u093e".repeat(90)}`, "name-long-character"],
  ["accents alone", "\u0301 \u0301", "name-lone-accent"],
  ["one letter", "e\u0301", "name-length"],
  ["spaces", "  ", "name-length"],
  ["21 letters", "x".repeat(21), "name-length"],
])("a name may not be %s", (_, name, code) => {
  expect(() => parsePlayerName(name)).toThrow(expect.objectContaining({ code }));
});

test.each([
  ["a\u3164", "A name can't hold invisible characters", {}],
  [`Zo${"\u0301".repeat(90)}`, "A name can't have more than 4 accents on one letter", { max: 4 }],
  ["\u0301 \u0301", "A name can't have an accent without a letter", {}],
  [`कख${"\u093e".repeat(90)}`, "A name can't have so many signs joined into one character", {}],
  ["x", "A name has 2 to 20 characters", { min: 2, max: 20 }],
])("a refusal is a RangeError with an English message and its numbers: case %#", (name, message, params) => {
  expect(() => parsePlayerName(name)).toThrow(RangeError);
  expect(() => parsePlayerName(name)).toThrow(expect.objectContaining({ message, params }));
});
