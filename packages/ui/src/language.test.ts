// @vitest-environment happy-dom
import { afterEach, expect, test } from "vitest";
import { formatDay, formatSeconds } from "./format.ts";
import { listLanguages, pickLanguage } from "./language.ts";

afterEach(() => document.documentElement.removeAttribute("lang"));

test.each([
  [["ko-KR", "en"], "ko"],
  [["en-US", "ko"], "en"],
  [["fr", "KO"], "ko"],
  [["kok-IN"], "en"],
  [[], "en"],
])("a browser that asks for %j gets %s", (tags, language) => {
  expect(pickLanguage(tags)).toBe(language);
});

test("each language is listed under its own name", () => {
  expect(listLanguages()).toEqual(
    expect.arrayContaining([
      { code: "en", name: "English" },
      { code: "ko", name: "한국어" },
    ]),
  );
});

test.each([
  ["en", "48.2 s", "2026-12-25"],
  ["ko-KR", "48.2초", "2026년 12월 25일"],
  ["fr", "48.2 s", "2026-12-25"],
])("on a page in %s, a time reads %s and a day %s", (lang, time, day) => {
  document.documentElement.lang = lang;
  expect([formatSeconds(48_200), formatDay("2026-12-25")]).toEqual([time, day]);
});
