import { expect, type Page } from "@playwright/test";

/** Puts runs into the page's storage, by importing them as a backup. */
export async function importRuns(page: Page, runs: readonly object[]) {
  const backup = { format: "carom-backup", version: 3, runs, preferences: {}, belongings: {} };
  await page.goto("/#/settings");
  await page.locator("input[type=file]").setInputFiles({
    name: "backup.json",
    mimeType: "application/json",
    buffer: Buffer.from(JSON.stringify(backup)),
  });
  await expect(page.locator("output")).toContainText(String(runs.length));
}
