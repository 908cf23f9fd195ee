import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { downloadVia, runsOn, uploadFile } from "./hub.ts";
import { test } from "./player.ts";

test.skip(({ hasTouch }) => hasTouch, "Nothing here depends on the screen");

test("an online match is listed, counted and replayed from its player's side, and its file can't claim another winner", async ({
  player,
  page,
}) => {
  await page.goto("/#/settings");
  await uploadFile(page, readFileSync("formats/backup-v3.json"));
  await expect(page.getByText(/^Imported \d+ items/)).toBeVisible();
  await page.goto("/#/scores/air-hockey");
  const runs = runsOn(page);
  await expect(runs).toHaveText([/Mina.*You left · Stopped at 0:0.*Lost/, /Mina.*Won 7:1/]);
  await expect(page.getByRole("row", { name: /Mina/ }).getByRole("cell")).toHaveText(["1", "1", "0"]);

  await runs.last().getByRole("link", { name: "Watch" }).click();
  await page.getByRole("slider", { name: "Time" }).press("End");
  await expect(player.score).toHaveText("7:1");
  const file = String(await downloadVia(player, "File"));
  for (const [text, title] of [
    [file, /Zoë. against .Mina.: Won\s7:1/],
    [file.replace('"winner":1', '"winner":0'), /Blue won by 6/],
  ] as const) {
    await page.goto("/#/replays");
    await uploadFile(page, Buffer.from(text));
    await expect(page.getByRole("heading", { name: title })).toBeVisible();
  }
});

test("a race's replay switches to the rival's run, also after a reload", async ({ player, page }) => {
  const file = readFileSync("formats/replay-race-v1.json");
  await page.goto("/#/replays");
  await uploadFile(page, file);
  await expect(page.getByRole("heading", { name: /Compact race: 3rd\sof\s5/ })).toBeVisible();
  await page.reload();
  await page.getByRole("slider", { name: "Time" }).press("End");
  await expect(player.score).toHaveText("14");
  await page.getByRole("radio", { name: /민아/ }).check();
  await page.getByRole("slider", { name: "Time" }).press("End");
  await expect(player.score).toHaveText("39");
});

test("a lost match is not shown as the best", async ({ page }) => {
  const loss = { id: "a", game: "air-hockey", version: 1, board: "rookie", score: -3, winner: 1 };
  const runs = [{ ...loss, durationMs: 1, finishedAt: 1 }];
  const backup = { format: "carom-backup", version: 3, runs, preferences: {}, belongings: {} };
  await page.goto("/#/settings");
  await uploadFile(page, Buffer.from(JSON.stringify(backup)));
  await expect(page.getByText(/^Imported/)).toBeVisible();
  await page.goto("/#/scores/air-hockey");
  await expect(page.getByRole("term")).toHaveText(["latest", "run"]);
});
