import { expect } from "@playwright/test";
import { type Box, middleOf, scanCanvas } from "../find-by-colour.ts";
import type { Point } from "../player.ts";
import type { Browser } from "./browser.ts";

/** Only a guard against hangs: the page's time is real here, and the machine may be busy. */
export const slowExpect = expect.configure({ timeout: 90_000 });

/** Runs in the page. The box of the first control with this name, once it is still and nothing lies over it. */
function boxOfControl(name: string): Box | undefined {
  const control = [...document.querySelectorAll("a, button, label")].find((each) =>
    (each.getAttribute("aria-label") ?? each.textContent).trim().startsWith(name),
  );
  const moving = document
    .getAnimations()
    .some(({ playState, timeline }) => playState === "running" && timeline === document.timeline);
  if (!control || moving || document.fonts.status !== "loaded") return undefined;
  control.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = control.getBoundingClientRect();
  const onTop = control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  return onTop ? { x, y, width, height } : undefined;
}

const isBox = (value: unknown): value is Box => typeof value === "object" && value !== null;

/** Finds things on a browser's page as a player sees them, and waits for them. */
export function pageOf(browser: Browser) {
  async function waitForPatch(expression: string, message: string): Promise<Box> {
    let found: Box | undefined;
    await slowExpect
      .poll(async () => {
        const value = await browser.evaluate(expression);
        return (found = isBox(value) ? value : undefined);
      }, message)
      .toBeDefined();
    return found!;
  }

  async function clickAt(point?: Point) {
    if (point) await browser.moveMouse(point);
    await browser.pressMouse();
    await browser.releaseMouse();
  }

  const click = async (name: string) =>
    clickAt(middleOf(await waitForPatch(`(${String(boxOfControl)})(${JSON.stringify(name)})`, name)));

  return {
    /** Without a point, it clicks where the mouse is. */
    clickAt,
    click,
    /** Picks an option, and waits for that, since the form may then move its buttons. */
    async choose(name: string) {
      await click(name);
      const chosen = `[...document.querySelectorAll("label:has(:checked)")].map((label) => label.textContent)`;
      await slowExpect.poll(() => browser.evaluate(chosen)).toContain(name);
    },
    /** The box round all of the playfield's canvas that has a colour. */
    find: (colour: string) =>
      waitForPatch(
        `(${String(scanCanvas)})(document.querySelector("[role=application] canvas"), ["${colour}"])`,
        colour,
      ),
    textOf: async (selector: string) =>
      String(
        await browser.evaluate(`document.querySelector(${JSON.stringify(selector)})?.textContent ?? ""`),
      ),
    expectPhase: (phase: string) =>
      slowExpect
        .poll(() => browser.evaluate(`document.querySelector("[data-phase]")?.dataset.phase`))
        .toBe(phase),
  };
}
