import { formatLocale } from "./language.ts";

/** A date that is given as 2026-12-25, in words. Unless `options` say otherwise, it is like "25 December 2026". */
export function formatDate(day: string, options: Intl.DateTimeFormatOptions = { dateStyle: "long" }): string {
  return new Date(day).toLocaleDateString(formatLocale(), { ...options, timeZone: "UTC" });
}
