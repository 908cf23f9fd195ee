// Steps that the sandbox's specs share.
import { expect, type Locator } from "@playwright/test";
import { waitForColour } from "./find-by-colour.ts";
import type { Player } from "./player.ts";

export const FLOOR = "#16333a";

export const ballCountOf = ({ page }: Player) => page.getByText(/^[\d,]+ balls?$/);

export async function openPanelTab(player: Player, name: string) {
  const button = player.page.getByRole("button", { name, exact: true });
  if ((await button.getAttribute("aria-expanded")) !== "true") await player.activate(button);
}

export async function fillField(player: Player, label: string, text: string) {
  await player.page.getByRole("textbox", { name: label }).fill(text);
  await player.page.keyboard.press("Enter");
  await player.wait(200);
}

/** A point in the box, given as shares of its width and height. */
export async function pointAt(player: Player, across: number, down: number) {
  await player.wait(100);
  const { x, y, width, height } = await waitForColour(player, FLOOR);
  return { x: x + across * width, y: y + down * height };
}

export async function tapAt(player: Player, across: number, down = across) {
  await player.down(await pointAt(player, across, down));
  await player.up();
  await player.wait(100);
}

/** Lets frames pass until something that has to be downloaded first is on the page. */
export async function untilLoaded(player: Player, sign: Locator) {
  await expect
    .poll(async () => {
      await player.wait(100);
      return sign.isVisible();
    })
    .toBe(true);
  // It may have arrived after the last frame, and the top bar is updated in a frame.
  await player.wait(300);
}
