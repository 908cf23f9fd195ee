// Numbers, times and dates in the page's language.

import { m } from "#messages";
import { formatLocale } from "./language.ts";

const numberFormats = new Map<string, Intl.NumberFormat>();

/** A number with a fixed count of decimals: 2,418.50. */
export function formatNumber(value: number, decimals: number): string {
  // Creating a format is slow, and a HUD calls this in every frame.
  const key = `${formatLocale()} ${decimals}`;
  const format =
    numberFormats.get(key) ??
    new Intl.NumberFormat(formatLocale(), {
      minimumFractionDigits: decimals,
      maximumFractionDigits: decimals,
    });
  numberFormats.set(key, format);
  return format.format(value);
}

/** A number rounded to a whole one: 2,418. */
export const formatCount = (value: number): string => formatNumber(Math.round(value), 0);

/** A duration: 48.2 s, or from a minute on 2:05. */
export function formatSeconds(ms: number): string {
  const tenths = Math.round(ms / 100);
  return tenths < 600 ? m.seconds({ seconds: formatNumber(tenths / 10, 1) }) : formatClock(100 * tenths);
}

/** A duration as minutes and seconds: 0:07. */
export function formatClock(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** A date that is given as 2026-12-25. Text that is no date is returned as it is. */
export const formatDay = (day: string): string => (Number.isNaN(Date.parse(day)) ? day : m.day({ day }));
