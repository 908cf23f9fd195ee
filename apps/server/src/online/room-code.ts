import { randomInt } from "node:crypto";

/** No letters or digits that look alike. */
const LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789";
const LENGTH = 6;
const LEADING_CODE = new RegExp(`^[A-Z\\d]{${LENGTH}}(?![A-Z\\d])`);

export const newCode = (): string =>
  Array.from({ length: LENGTH }, () => LETTERS[randomInt(LETTERS.length)]).join("");

/** The code at the start of a text, or "". A pasted link often brings along the punctuation or words that followed it. */
export const readCode = (text: string): string => LEADING_CODE.exec(text.trim().toUpperCase())?.[0] ?? "";
