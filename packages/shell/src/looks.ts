import * as v from "valibot";
import { Preference } from "./preference.ts";

export const theme: Preference<"system" | "light" | "dark"> = new Preference(
  "theme",
  v.picklist(["system", "light", "dark"]),
  "system",
);
/** Whether motion is reduced even where the system doesn't ask for that. */
export const calm: Preference<boolean> = new Preference("calm", v.boolean(), false);

/** Keeps the page's root element marked with the two, for the styles and the canvases. */
export function followLooks(): void {
  const asksCalm = matchMedia("(prefers-reduced-motion: reduce)");
  const mark = (): void => {
    document.documentElement.dataset.theme = theme.get();
    document.documentElement.toggleAttribute("data-calm", calm.get() || asksCalm.matches);
  };
  mark();
  asksCalm.addEventListener("change", mark);
  for (const preference of [theme, calm]) preference.subscribe(mark);
}
