import { Actions } from "@carom/input";
import { eachFrame } from "./run/frames.ts";

/** A group of radio buttons is one stop, as it is for Tab. */
const STOPS = "a[href], button:enabled, summary, input[type=checkbox], input[type=radio]:checked";
const IN_PLAY = "[data-phase=playing], [data-phase=countdown], [data-phase=waiting]";

function neighbour(all: readonly HTMLElement[], by: number): HTMLElement | undefined {
  return all.at((all.findIndex((each) => each === document.activeElement) + by) % all.length);
}

/** Up and down go from control to control. Left and right do too, or choose within a group. */
function move(by: number, sideways: boolean): void {
  const group = sideways ? document.activeElement?.closest("[role=radiogroup]") : undefined;
  const found = group?.querySelectorAll("input") ?? document.querySelectorAll<HTMLElement>(STOPS);
  const next = neighbour(
    [...found].filter((each) => each.checkVisibility() && !each.closest("[inert]")),
    by,
  );
  next?.focus({ focusVisible: true });
  if (group) next?.click();
}

/** Lets a gamepad work the hub and the menus, until `signal` is aborted. In play it is the game's. */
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
        if (document.querySelector(IN_PLAY)) return;
        if (action === "press") pressed = document.activeElement;
        else move(action === "up" || action === "left" ? -1 : 1, action === "left" || action === "right");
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
