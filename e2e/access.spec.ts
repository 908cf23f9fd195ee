import { expect, type Page } from "@playwright/test";
import axe from "axe-core";
import { test } from "./player.ts";
import { losePuzzle } from "./runs.ts";

declare global {
  interface Window {
    axe: typeof axe;
  }
}

/** Notes what axe finds, and anything that sticks out at the side. */
async function faultsOn(page: Page) {
  // Colours are judged at rest, not while they fade in.
  await page.evaluate(() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync("* { animation: none !important; transition: none !important }");
    document.adoptedStyleSheets = [sheet];
  });
  if (await page.evaluate(() => !window.axe)) await page.evaluate(axe.source);
  return page.evaluate(async () => {
    const { violations } = await window.axe.run();
    const wide = [document.documentElement, ...document.querySelectorAll("section")].filter(
      ({ scrollWidth, clientWidth }) => scrollWidth > clientWidth + 1,
    );
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html }) => `${id}: ${html.slice(0, 90)}`),
    );
    return [...found, ...wide.map(({ tagName }) => `too wide: ${tagName}`)].map(
      (fault) => `${location.hash.slice(0, 30)} ${fault}`,
    );
  });
}

test("axe finds nothing on any screen: dark on a desktop, and light at 320 px", async ({ player, page }) => {
  if (player.touch) await page.setViewportSize({ width: 320, height: 568 });
  else await page.emulateMedia({ colorScheme: "dark" });
  const faults: string[] = [];
  async function check(sign: string | RegExp) {
    await page.getByText(sign).or(page.getByLabel(sign)).first().waitFor({ state: "attached" });
    await page
      .locator("details")
      .evaluateAll((folds) => folds.forEach((fold) => fold.setAttribute("open", "")));
    faults.push(...(await faultsOn(page)));
  }
  async function visit(address: string, sign: string | RegExp) {
    await page.goto(`/#/${address}`);
    await check(sign);
  }

  await visit("block-puzzle/mode/compact", "pure chance");
  await losePuzzle(player);
  await check("Put it on the leaderboard");
  await player.press("Play again");
  await check("Undo");
  await player.press("Hint");
  await check("Stay ranked");
  await player.press("Stay ranked");
  await page.keyboard.press("Escape");
  await check("Resume");
  await visit("", "Today");
  await visit("scores", "latest");
  await visit("settings", "Your saves");
  await visit("replays", "Watch");
  await page.getByRole("link", { name: "Watch" }).click();
  await check("Try this seed");
  await visit("nowhere", "Off the table");
  await visit("air-hockey", "Slugger");
  await player.press("Play");
  await check("Score");
  await visit("air-hockey/online", "Quick match");
  await player.press("Create room");
  await check("QR code");
  await visit("air-hockey/room/NOSUCH", "no such room");
  player.errors.length = 0;
  await visit("aim-trainer/mode/custom", "Length, s");
  await page.getByRole("textbox", { name: "Length, s" }).fill("5");
  await page.keyboard.press("Tab");
  await player.press("Play");
  await check("s left");
  await check("History as CSV");
  await visit("ball-sandbox", "Throw");
  await player.press("Pause");
  for (const [tab, sign] of [
    ["Physics", "Restitution"],
    ["Plots", "Momentum"],
    ["Save", "Export"],
    ["Scenes", "Hourglass"],
  ]) {
    await player.press(tab);
    await check(sign);
  }
  expect(faults).toEqual([]);
});
