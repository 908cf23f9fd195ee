/** Thousands set apart by a comma, a point, a space or an apostrophe. */
const GROUPED = /^-?[1-9]\d{0,2}([,.\s'’]\d{3})+$/;

/**
 * A number as people type it, with a point or a comma, or what to tell them if it is none. "1,000" is a
 * thousand in a field of whole numbers, and is refused where it could be either that or one.
 */
export function readNumber(
  text: string,
  { min, max, whole }: { min: number; max: number; whole?: boolean },
): number | string {
  let plain = text.trim().replace("−", "-");
  if (GROUPED.test(plain)) {
    const ungrouped = plain.replaceAll(/[^-\d]/g, "");
    if (whole || !/^-?\d+[,.]\d+$/.test(plain)) plain = ungrouped;
    else if (plain.includes(",") && Math.abs(Number(ungrouped)) <= max) {
      return `Type ${ungrouped} or ${plain.replace(",", ".")}, whichever you mean.`;
    }
  }
  plain = plain.replace(",", ".");
  const value = /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i.test(plain) ? Number(plain) : Number.NaN;
  if (value >= min && value <= max && (!whole || Number.isInteger(value))) return value;
  const [from, to] = [min, max].map((limit) => limit.toLocaleString("en-GB"));
  return `Type a ${whole ? "whole " : ""}number from ${from} to ${to}.`;
}
