import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import type { Player } from "./player.ts";

export const link = (page: Page, name: string) => page.getByRole("link", { name, exact: true }).first();
export const runsOn = (page: Page) => page.getByRole("list", { name: "Your runs" }).getByRole("listitem");

/** Presses a button, and returns the file that it downloads. */
export async function downloadVia(player: Player, button: string) {
  const [download] = await Promise.all([player.page.waitForEvent("download"), player.press(button)]);
  return readFileSync(await download.path());
}

/** Picks a file with this content in the page's file input. */
export const uploadFile = (page: Page, buffer: Buffer) =>
  page.locator("[type=file]").setInputFiles({ name: "mine.json", mimeType: "application/json", buffer });
