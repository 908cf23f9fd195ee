const COMPACT = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });

/** A measurement in a few characters: 12.4M. Values as small as rounding errors are shown as 0. */
export function formatCompact(value: number): string {
  return COMPACT.format(Math.abs(value) < 0.005 ? 0 : value);
}
