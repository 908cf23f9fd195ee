import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import backup from "./formats/backup-v1.json" with { type: "json" };
import { downloadVia, link, runsOn, uploadFile } from "./hub.ts";
import { Player, test } from "./player.ts";
import { losePuzzle } from "./runs.ts";

test.skip(({ hasTouch }) => hasTouch, "Nothing here depends on the screen");

test("two tabs lose no run, and an old tab lets a newer version take the database", async ({
  player,
  page,
  context,
}) => {
  const other = await Player.at(await context.newPage(), false);
  await page.goto("/#/block-puzzle/mode/compact");
  await other.page.goto("/#/block-puzzle/mode/daily");
  await losePuzzle(other);
  await losePuzzle(player);
  await other.page.goto("/#/replays");
  await expect(runsOn(other.page)).toHaveCount(2);

  await other.page.evaluate(
    () =>
      new Promise((resolve) =>
        indexedDB.open("carom", 99).addEventListener("success", function () {
          resolve(this.result.close());
        }),
      ),
  );
  await player.press("Menu");
  await losePuzzle(player);
  await expect(player.results).toContainText("Reload to update");
  await expect(player.results).toContainText("Your best of 2");

  // With the newer database gone, this page stands in for the newer Carom.
  await other.page.evaluate(
    () =>
      new Promise((resolve) =>
        indexedDB.deleteDatabase("carom").addEventListener("success", () => resolve(0)),
      ),
  );
  await page.goto("/#/replays");
  await page.reload();
  await expect(runsOn(page)).toHaveCount(1);
  await expect.poll(() => page.evaluate(() => localStorage.getItem("carom:handover"))).toContain("[]");
});

test("with storage blocked, and only what plain http offers, games play and the player is told", async ({
  player,
  page,
}) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Denied", "SecurityError");
    };
    for (const name of ["localStorage", "sessionStorage", "indexedDB"])
      Object.defineProperty(window, name, { get });
    for (const name of ["clipboard", "locks", "serviceWorker", "getGamepads"])
      Reflect.deleteProperty(Navigator.prototype, name);
    for (const name of ["randomUUID", "subtle"]) Reflect.deleteProperty(Crypto.prototype, name);
    Reflect.deleteProperty(PointerEvent.prototype, "getCoalescedEvents");
  });
  await page.goto("/");
  await link(page, "Daily puzzle").click();
  await losePuzzle(player);
  await expect(player.results).toContainText("the browser blocks storage");
  await link(page, "Watch").click();
  await expect(page.getByRole("region", { name: "Replay" })).toBeVisible();
  for (const game of ["air-hockey", "aim-trainer", "ball-sandbox"]) {
    await page.goto("about:blank");
    await page.goto(`/#/${game}`);
    if (game !== "ball-sandbox") await player.press("Play");
    await player.expectPhase("playing");
    await player.down({ x: 680, y: 500 });
    await player.move({ x: 700, y: 520 });
    await player.up();
    await expect(page.getByRole("application")).toBeVisible();
  }
});

test("through full storage and a dropped connection the player is told, and no run is lost", async ({
  player,
  page,
}) => {
  await page.goto("/#/block-puzzle/mode/compact");
  await losePuzzle(player);
  const put = await page.evaluateHandle(() => {
    const sound = Object.getOwnPropertyDescriptor(IDBObjectStore.prototype, "put")!;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("No room", "QuotaExceededError");
    };
    return sound;
  });
  await player.press("Menu");
  await losePuzzle(player);
  await expect(player.results).toContainText("storage is full");

  await put.evaluate((sound) => {
    Object.defineProperty(IDBObjectStore.prototype, "put", sound);
    const transaction = Object.getOwnPropertyDescriptor(IDBDatabase.prototype, "transaction")!;
    IDBDatabase.prototype.transaction = function (names) {
      Object.defineProperty(IDBDatabase.prototype, "transaction", transaction);
      this.close();
      return this.transaction(names);
    };
  });
  await player.press("Menu");
  await losePuzzle(player);
  await expect(player.results).toContainText("Your best of 3");
  await page.goto("/#/replays");
  await page.reload();
  await expect(runsOn(page)).toHaveCount(3);
});

test("a backup of format 1 merges once, a damaged one not at all, and an export holds it all", async ({
  player,
  page,
  browser,
}) => {
  const fixture = readFileSync("formats/backup-v1.json");
  await page.goto("/#/settings");
  await uploadFile(
    page,
    Buffer.from(String(fixture).replace(/("recording": "AQ|"recording": "A.)..../, "$1////")),
  );
  await expect(page.getByRole("alert")).toContainText("is damaged");
  expect(JSON.parse(String(await downloadVia(player, "Export")))).toMatchObject({
    runs: [],
    preferences: {},
  });
  await uploadFile(page, fixture);
  await expect(page.getByText(/^Imported \d+ items/)).toBeVisible();
  const exported = await downloadVia(player, "Export");
  const { runs, preferences, belongings } = backup;
  const { identity, theme, "saved:block-puzzle:compact": saved } = preferences;
  expect(JSON.parse(String(exported))).toMatchObject({
    runs,
    saves: [saved.value],
    preferences: { identity, theme },
    belongings,
  });

  const other = await Player.at(await browser.newPage(), false);
  for (const answer of [/^Imported/, /here already/]) {
    await other.page.goto("/#/settings");
    await uploadFile(other.page, exported);
    await expect(other.page.getByText(answer)).toBeVisible();
  }
  await expect(other.page.locator("html")).toHaveAttribute("data-theme", "dark");
  await link(other.page, "Replays").click();
  await link(other.page, "Watch").click();
  await expect(other.page.getByRole("region", { name: "Replay" })).toBeVisible();
  await link(other.page, "Back to the hub").click();
  await other.page.getByRole("link", { name: "Continue your game" }).click();
  await expect(other.page.getByText("Press Play to continue")).toBeVisible();
});
