// The page's language is `<html lang>`. Every package's messages read it from there.
import { locales, m } from "#messages";

/** The languages that have messages, each under its own name for itself. */
export const listLanguages = (): { code: string; name: string }[] =>
  locales.map((code) => ({ code, name: m.language_name({}, { locale: code }) }));

/** The first of some language tags, such as "ko-KR", that has messages. English if none has. */
export function pickLanguage(tags: readonly string[]): string {
  const codes = tags.map((tag) => tag.toLowerCase().split("-")[0]);
  return codes.find((code) => locales.some((locale) => locale === code)) ?? "en";
}

/** The locale that `Intl` should format numbers and dates in, such as "en-GB". */
export const formatLocale = (): string => m.format_locale();
