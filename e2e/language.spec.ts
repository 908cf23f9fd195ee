import { expect, type Page } from "@playwright/test";
import { link } from "./hub.ts";
import { Player, test } from "./player.ts";
import { placePiece } from "./runs.ts";

test.skip(({ hasTouch }) => hasTouch, "Nothing here depends on the screen");

const languageChoice = (page: Page) => page.getByRole("combobox", { name: /^(Language|언어)$/ });
const expectLanguage = (page: Page, code: string) =>
  expect(page.locator("html")).toHaveAttribute("lang", code);

test.describe("in a Korean browser", () => {
  test.use({ locale: "ko-KR" });

  test("the hub's pages are in Korean", async ({ player: { page } }) => {
    for (const [address, heading] of [
      ["", "오늘의 도전"],
      ["scores", "내 기록"],
      ["replays", "리플레이"],
      ["settings", "설정"],
      ["pinball", "페이지를 찾을 수 없습니다"],
    ]) {
      await page.goto(`/#/${address}`);
      await expect(page.getByRole("heading", { name: heading, exact: true })).toBeVisible();
      await expectLanguage(page, "ko");
    }
  });

  test("a chosen language survives a reload and overrides the browser's, until it is automatic again", async ({
    player: { page },
  }) => {
    await page.goto("/#/settings");
    await languageChoice(page).selectOption("English");
    await page.reload();
    await expect(page).toHaveTitle("Settings · Carom");
    await expectLanguage(page, "en");
    await languageChoice(page).selectOption("Automatic");
    await expect(page).toHaveTitle("설정 · Carom");
    await expectLanguage(page, "ko");
  });
});

test("Settings switches the whole page both ways at once, and keeps the focus and what was typed", async ({
  player: { page },
}) => {
  await page.goto("/#/settings");
  await page.getByLabel("Your name").fill("Kim");
  await languageChoice(page).focus();
  for (const [key, code, title, scores, name] of [
    ["End", "ko", "설정", "기록", "닉네임"],
    ["Home", "en", "Settings", "Scores", "Your name"],
  ]) {
    await page.keyboard.press(key);
    await expectLanguage(page, code);
    await expect(page).toHaveTitle(`${title} · Carom`);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(title);
    await expect(link(page, scores)).toBeVisible();
    await expect(page.getByLabel(name)).toHaveValue("Kim");
    await expect(languageChoice(page)).toBeFocused();
  }
});

test("the hub in another tab follows at once, and a game plays on in its language until it is left", async ({
  player,
  page,
  context,
}) => {
  const [hub, settings] = [await context.newPage(), await context.newPage()];
  const others = [await Player.at(hub, false), await Player.at(settings, false)];
  await hub.goto("/");
  await expect(hub.getByRole("heading", { name: "Today" })).toBeVisible();
  await page.goto("/#/block-puzzle/mode/compact");
  await player.press("Play");
  await player.expectPhase("playing");
  await placePiece(player);
  const tray = page.getByRole("list", { name: "Tray" }).getByRole("listitem");
  await expect(tray).toHaveCount(2);

  await settings.goto("/#/settings");
  await languageChoice(settings).selectOption("한국어");
  await expect(hub.getByRole("heading", { name: "오늘의 도전" })).toBeVisible();
  await expectLanguage(hub, "ko");

  await placePiece(player, "2");
  await expect(tray).toHaveCount(1);
  await player.expectPhase("playing");
  await expectLanguage(page, "en");
  await link(page, "Back to the hub").click();
  await expect(page.getByRole("heading", { name: "오늘의 도전" })).toBeVisible();
  expect(others.flatMap(({ errors }) => errors)).toEqual([]);
});

test("an error doesn't stay behind in the old language", async ({ player, page }) => {
  await page.goto("/#/settings");
  await page.getByLabel("Your name").press("Enter");
  await expect(page.getByRole("alert")).toContainText("A name has");
  await languageChoice(player.page).selectOption("한국어");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await page.getByLabel("닉네임").press("Enter");
  await expect(page.getByRole("alert")).toContainText("닉네임은");
});
