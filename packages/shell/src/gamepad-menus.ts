import { Actions } from "@carom/input";
import { isDialogOpen } from "@carom/ui";
import { eachFrame } from "./runtime/frame-loop.ts";

/** A group of radio buttons is one stop, as it is for Tab. */
const FOCUSABLE =
  "a[href], button:enabled, summary, select, input:is([type=checkbox], [type=range], [type=radio]:checked)";
const IN_PLAY = "[data-phase=playing], [data-phase=countdown], [data-phase=waiting]";
/** A slider crosses its range in at most so many presses. */
const SLIDER_PRESSES = 40;

/** Moves the focus to the next control (`step` 1) or the one before (-1). */
function focusNext(controls: Iterable<HTMLElement>, step: number): HTMLElement | undefined {
  const shown = [...controls].filter((each) => each.checkVisibility() && !each.closest("[inert]"));
  const index = shown.findIndex((each) => each === document.activeElement);
  const next = shown.at(index < 0 && step < 0 ? -1 : (index + step) % shown.length);
  next?.focus({ focusVisible: true });
  return next;
}

/** Changes the focused control's value, if it has one. */
function adjust(step: number): boolean {
  const control = document.activeElement;
  const group = control?.closest("[role=radiogroup]");
  if (group) focusNext(group.querySelectorAll("input"), step)?.click();
  else if (control instanceof HTMLSelectElement) {
    control.selectedIndex = (control.selectedIndex + step + control.length) % control.length;
    control.dispatchEvent(new Event("change", { bubbles: true }));
  } else if (control instanceof HTMLInputElement && control.type === "range") {
    const amount = Math.max(
      Number(control.step) || 1,
      (Number(control.max) - Number(control.min)) / SLIDER_PRESSES,
    );
    control.valueAsNumber += step * amount;
    control.dispatchEvent(new Event("input", { bubbles: true }));
  } else return false;
  return true;
}

/** Lets a gamepad operate the hub, the menus and the dialog, until `signal` is aborted. During play only the game reads it. */
export function navigateMenusByGamepad(signal: AbortSignal): void {
  let pressed: Element | null = null;
  const actions = new Actions(
    {
      up: { pad: "up" },
      down: { pad: "down" },
      left: { pad: "left" },
      right: { pad: "right" },
      press: { pad: "south" },
    },
    {
      signal,
      onPress(action) {
        if (!isDialogOpen() && document.querySelector(IN_PLAY)) return;
        const step = action === "up" || action === "left" ? -1 : 1;
        const within = document.querySelector("dialog:modal") ?? document;
        if (action === "press") pressed = document.activeElement;
        else if (action === "up" || action === "down" || !adjust(step))
          focusNext(within.querySelectorAll<HTMLElement>(FOCUSABLE), step);
      },
    },
  );
  eachFrame(signal, () => {
    actions.poll();
    // On the release, so that a game that resumes doesn't hear the same press.
    if (actions.value("press") > 0.5) return;
    if (pressed instanceof HTMLElement) pressed.click();
    pressed = null;
  });
}
