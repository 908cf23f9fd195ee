import { formatLocale } from "@carom/ui";

const formats = new Map<string, Intl.NumberFormat>();

/** A measurement in a few characters: 12.4M. Values as small as rounding errors are shown as 0. */
export function formatCompact(value: number): string {
  // The region is left out: British English writes a million as "m", which would read as metres.
  const [language] = formatLocale().split("-");
  const format =
    formats.get(language) ??
    new Intl.NumberFormat(language, { notation: "compact", maximumSignificantDigits: 3 });
  formats.set(language, format);
  return format.format(Math.abs(value) < 0.005 ? 0 : value);
}
