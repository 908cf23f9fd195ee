import { Preference } from "@carom/storage";
import { pickLanguage } from "@carom/ui";
import * as v from "valibot";

/** A language's code, or "auto" for the browser's language. */
export const language: Preference<string> = new Preference("language", v.string(), "auto");

/** Sets `<html lang>`, which all messages and formats follow. */
export function applyLanguage(): void {
  document.documentElement.lang = pickLanguage([language.get(), ...navigator.languages]);
}

/** Applies the language now and after each change, calling `onApplied` each time. Returns a function that stops it. */
export function followLanguage(onApplied: () => void): () => void {
  const apply = (): void => {
    applyLanguage();
    onApplied();
  };
  apply();
  return language.subscribe(apply);
}
