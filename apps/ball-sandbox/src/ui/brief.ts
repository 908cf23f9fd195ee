const BRIEF = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });

/** A measurement in a few characters: 12.4M. What is left of rounding errors reads as 0. */
export function formatBrief(value: number): string {
  return BRIEF.format(Math.abs(value) < 0.005 ? 0 : value);
}
