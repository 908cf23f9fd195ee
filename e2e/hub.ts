import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import type { Player } from "./player.ts";

export const link = (page: Page, name: string) => page.getByRole("link", { name, exact: true }).first();
export const runsOn = (page: Page) => page.getByRole("list", { name: "Your runs" }).getByRole("listitem");

/** The file that a button downloads. */
export async function save(player: Player, button: string) {
  const [download] = await Promise.all([player.page.waitForEvent("download"), player.press(button)]);
  return readFileSync(await download.path());
}

/** Hands the page's file button a file. */
export const offer = (page: Page, buffer: Buffer) =>
  page.locator("[type=file]").setInputFiles({ name: "mine.json", mimeType: "application/json", buffer });
