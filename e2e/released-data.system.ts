// Everything that the first release stored must still open. The fixtures were made by playing that release, and never change.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, type Page } from "@playwright/test";
import Sqlite from "libsql";
import expected from "./formats/device-v1/expected.json" with { type: "json" };
import storage from "./formats/device-v1/storage.json" with { type: "json" };
import links from "./formats/links-v1.json" with { type: "json" };
import { link, runsOn, uploadFile } from "./hub.ts";
import { Player } from "./player.ts";
import { test as base } from "./services.ts";

/** Each test has a server of its own, on the first release's database. */
const test = base.extend<{ player: Player }>({
  async baseURL({ arcade, folder }, serve) {
    const database = new Sqlite(join(folder, "carom.db"));
    database.exec(readFileSync("../apps/server/src/leaderboards/database-v1.sql", "utf8"));
    database.close();
    await serve((await arcade({})).base);
  },
  async player({ page }, play) {
    const player = await Player.at(page, false);
    await play(player);
    expect(player.errors).toEqual([]);
  },
});

const radio = (page: Page, name: string) => page.getByRole("radio", { name, exact: true });
const field = (page: Page, name: string) => page.getByRole("textbox", { name });

/** Seeks the open replay to its end, and checks the score that the rules compute there. */
async function expectToEndAt({ page, score }: Player, shown: string) {
  await page.getByRole("slider", { name: "Time" }).press("End");
  await expect(score).toHaveText(shown);
}

async function expectRuns(player: Player) {
  const { page } = player;
  await page.goto("/#/replays");
  await expect(runsOn(page)).toHaveCount(expected.runs.length);
  for (const [k, { name, score, replay }] of expected.runs.toReversed().entries()) {
    const row = runsOn(page).nth(k);
    await expect.soft(row).toContainText(`· ${name}`);
    await expect.soft(row.getByRole("strong")).toHaveText(score);
    await expect.soft(row.getByRole("link", { name: "Watch" })).toHaveAttribute("href", replay);
  }
  for (const { name, score, replay, lastShown } of expected.runs) {
    await page.goto(`/${replay}`);
    await expect.soft(page.getByRole("region", { name: "Replay" })).toContainText(`${name}: ${score}`);
    await expectToEndAt(player, lastShown);
  }
}

async function expectSaves(player: Player) {
  const { page } = player;
  const cells = page.getByRole("table", { name: "Board" }).getByRole("cell");
  const boardAsRead = async () =>
    (await cells.allInnerTexts()).map((cell) => (cell === "filled" ? "#" : ".")).join("");
  await page.goto("/");
  await expect(page.locator("a[href*='/saved/']")).toHaveCount(expected.saves.length);
  for (const { slot, board, score, pieces, ranked } of expected.saves) {
    await page.goto("about:blank");
    await page.goto(`/#/block-puzzle/saved/${slot}`);
    await player.press("Play");
    await player.expectPhase("playing");
    await expect.poll(boardAsRead, slot).toBe(board.join(""));
    await expect(player.score).toHaveText(score);
    await expect(page.getByRole("list", { name: "Tray" }).getByRole("listitem")).toHaveCount(pieces);
    if (slot !== "challenge")
      await expect(page.getByText("Unranked", { exact: true })).toHaveCount(ranked ? 0 : 1);
    for (const key of ["1", "Enter", "2", "Enter", "3", "Enter", "4", "Enter"])
      await page.keyboard.press(key);
    await expect.poll(boardAsRead, slot).not.toBe(board.join(""));
  }
}

async function expectSettings(player: Player) {
  const { page } = player;
  await page.goto("/#/settings");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(radio(page, "Reduced")).toBeChecked();
  await expect(field(page, "Volume")).toHaveValue("35");
  await expect(field(page, "Your name")).toHaveValue("Zoë");
  await expect(radio(page, "Send them")).toBeChecked();
  await page.getByText("Block puzzle", { exact: true }).click();
  await expect(page.getByRole("button", { name: "Hint" })).toHaveText(/J$/);

  await page.goto("/#/aim-trainer");
  await expect(page.getByRole("button", { name: "Unmute" })).toBeVisible();
  await expect(radio(page, "Custom")).toBeChecked();
  await expect(field(page, "Count")).toHaveValue("1");
  await expect(field(page, "Length (s)")).toHaveValue("10");
  await page.getByText("Mouse: 23.33 cm/360").click();
  await expect(page.getByLabel("Convert from")).toHaveValue("Valorant");
  await expect(field(page, "Sensitivity")).toHaveValue("0.35");
  await page.getByText("View and crosshair").click();
  await expect(radio(page, "Dot")).toBeChecked();

  await page.goto("/#/air-hockey");
  await expect(radio(page, "Two players")).toBeChecked();
  await radio(page, "Computer").click();
  await expect(page.getByRole("radio", { name: /^Ace/ })).toBeChecked();
}

async function expectScene(player: Player) {
  await player.page.goto("/#/ball-sandbox");
  await player.press("Save");
  await player.press("Zoë's break");
  await expect(player.page.locator("header")).toContainText(/Zoë's break.*16 balls/);
}

/** The run in the outbox is sent, and is listed beside the database's entry from another player named Zoë. */
async function expectOutboxSent({ page }: Player) {
  await expect
    .poll(async (): Promise<unknown> => (await page.request.get("/api/boards/block-puzzle/compact")).json())
    .toHaveLength(2);
  await page.goto("/#/scores/block-puzzle/compact");
  const entries = page.getByRole("list", { name: "Leaderboard" }).getByRole("listitem");
  await expect(entries).toHaveText([/Zoë/, /Zoë/]);
  await expect(entries.filter({ hasText: "You" }).getByRole("strong")).toHaveText(
    expected.runs.at(-1)!.score,
  );
}

async function expectWholeDevice(player: Player) {
  for (const check of [expectOutboxSent, expectSettings, expectRuns, expectSaves, expectScene]) {
    await test.step(check.name, () => check(player));
  }
}

const onOldDevice = test.extend({
  storageState: ({ baseURL }, provide) =>
    provide({ cookies: [], origins: [{ ...storage, origin: new URL(baseURL!).origin }] }),
});

onOldDevice("a browser's data from the first release opens whole", async ({ player, page }) => {
  await page.goto("/");
  await expectWholeDevice(player);
});

test("a backup of the same data is imported whole", async ({ player, page }) => {
  await page.goto("/#/settings");
  await uploadFile(page, readFileSync("formats/device-v1/backup.json"));
  await expect(page.getByText(/^Imported \d+ items/)).toBeVisible();
  await expectWholeDevice(player);
});

test("each game's replay file, a replay link and a leaderboard's entry play to the same score", async ({
  player,
  page,
}) => {
  const title = page.getByRole("region", { name: "Replay" }).getByRole("heading");
  for (const [file, score, lastShown] of [
    ["replay-v1.json", "Compact: 118", "118"],
    ["replay-aim-v1.json", "Fitts test, touch: 11.31 bit/s", "56"],
    ["replay-hockey-v1.json", "Blue won by 6", "1:7"],
  ]) {
    await page.goto("/#/replays");
    await uploadFile(page, readFileSync(join("formats", file)));
    await expect(title).toContainText(score);
    await expectToEndAt(player, lastShown);
  }
  await page.goto(`/${links.replay}`);
  await expectToEndAt(player, "118");
  await page.goto("/#/scores/block-puzzle/compact");
  await link(page, "Watch").click();
  await expect(title).toContainText("Zoë");
  await expectToEndAt(player, "118");
});
