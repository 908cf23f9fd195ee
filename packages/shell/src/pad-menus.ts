import { Actions } from "@carom/input";
import { isAsking } from "./confirm.ts";
import { eachFrame } from "./run/frames.ts";

/** A group of radio buttons is one stop, as it is for Tab. */
const STOPS =
  "a[href], button:enabled, summary, select, input:is([type=checkbox], [type=range], [type=radio]:checked)";
const IN_PLAY = "[data-phase=playing], [data-phase=countdown], [data-phase=waiting]";
/** A slider crosses its range in at most so many presses. */
const SLIDER_PRESSES = 40;

/** Goes to the next of some controls, or to the one before. */
function focusNext(controls: Iterable<HTMLElement>, by: number): HTMLElement | undefined {
  const shown = [...controls].filter((each) => each.checkVisibility() && !each.closest("[inert]"));
  const next = shown.at((shown.findIndex((each) => each === document.activeElement) + by) % shown.length);
  next?.focus({ focusVisible: true });
  return next;
}

/** Changes the focused control's value, if it has one. */
function adjust(by: number): boolean {
  const control = document.activeElement;
  const group = control?.closest("[role=radiogroup]");
  if (group) focusNext(group.querySelectorAll("input"), by)?.click();
  else if (control instanceof HTMLSelectElement) {
    control.selectedIndex = (control.selectedIndex + by + control.length) % control.length;
    control.dispatchEvent(new Event("change", { bubbles: true }));
  } else if (control instanceof HTMLInputElement && control.type === "range") {
    const step = Math.max(
      Number(control.step) || 1,
      (Number(control.max) - Number(control.min)) / SLIDER_PRESSES,
    );
    control.valueAsNumber += by * step;
    control.dispatchEvent(new Event("input", { bubbles: true }));
  } else return false;
  return true;
}

/** Lets a gamepad work the hub, the menus and the dialog, until `signal` is aborted. In play it is the game's. */
export function steerMenus(signal: AbortSignal): void {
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
        if (!isAsking() && document.querySelector(IN_PLAY)) return;
        const by = action === "up" || action === "left" ? -1 : 1;
        const within = document.querySelector("dialog:modal") ?? document;
        if (action === "press") pressed = document.activeElement;
        else if (action === "up" || action === "down" || !adjust(by))
          focusNext(within.querySelectorAll<HTMLElement>(STOPS), by);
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
