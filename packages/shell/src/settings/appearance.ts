import { Preference } from "@carom/storage";
import * as v from "valibot";

/** The colour scheme. */
export const theme: Preference<"system" | "light" | "dark"> = new Preference(
  "theme",
  v.picklist(["system", "light", "dark"]),
  "system",
);
/** Whether motion is reduced even where the system doesn't ask for that. */
export const reducedMotion: Preference<boolean> = new Preference("calm", v.boolean(), false);

/** Keeps both preferences in attributes of `<html>`, where styles and canvases read them. */
export function applyAppearance(): void {
  const systemSetting = matchMedia("(prefers-reduced-motion: reduce)");
  const apply = (): void => {
    document.documentElement.dataset.theme = theme.get();
    document.documentElement.toggleAttribute("data-calm", reducedMotion.get() || systemSetting.matches);
  };
  apply();
  systemSetting.addEventListener("change", apply);
  for (const preference of [theme, reducedMotion]) preference.subscribe(apply);
}
