import { expect, test } from "vitest";
import { firstOfNextMonth, lastOfPreviousMonth, monthOf, readDay } from "./calendar.ts";

test("a month starts in its weekday's column, and has its own length", () => {
  expect([monthOf("2028-02-10", 1).blanks, monthOf("2028-02-10", 0).blanks]).toEqual([1, 2]);
  expect(monthOf("2028-02-10", 1).days.at(-1)).toBe("2028-02-29");
  expect([firstOfNextMonth("2026-12-31"), lastOfPreviousMonth("2027-01-31")]).toEqual([
    "2027-01-01",
    "2026-12-31",
  ]);
});

test.each([undefined, "2026-02-30", "2026-12-26", "soon", "0001-01-01"])(
  "the address's date %s opens today",
  (text) => {
    expect(readDay(text, "2026-12-25")).toBe("2026-12-25");
  },
);
