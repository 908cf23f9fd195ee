// Dates as 2026-12-25. They are worked with as UTC, so that no time zone shifts one.

const textOf = (date: Date): string => date.toISOString().slice(0, 10);

/** The date in an address, if it is a real one up to `today`, and otherwise today. */
export function readDay(text: string | undefined, today: string): string {
  const date = new Date(`${text}T00:00Z`);
  return !Number.isNaN(date.getTime()) && textOf(date) === text && text >= "2000" && text <= today
    ? text
    : today;
}

/** A day of the month that is `months` on from a date's. Day 0 is the last of the month before. */
function dayOfMonth(day: string, months: number, number: number): string {
  const date = new Date(day);
  return textOf(new Date(Date.UTC(date.getUTCFullYear(), date.getUTCMonth() + months, number)));
}

export const firstOfNextMonth = (day: string): string => dayOfMonth(day, 1, 1);

export const lastOfPreviousMonth = (day: string): string => dayOfMonth(day, 0, 0);

/** The dates of a date's month, and how many cells are empty before them in a week that starts on `firstWeekday`, from Sunday as 0. */
export function monthOf(day: string, firstWeekday: number): { blanks: number; days: string[] } {
  const count = new Date(dayOfMonth(day, 1, 0)).getUTCDate();
  const days = Array.from({ length: count }, (_, k) => dayOfMonth(day, 0, k + 1));
  return { blanks: (new Date(days[0]).getUTCDay() - firstWeekday + 7) % 7, days };
}
