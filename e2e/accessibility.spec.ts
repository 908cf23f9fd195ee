import { expect, type Locator, type Page } from "@playwright/test";
import axe from "axe-core";
import { importAimHistory } from "./aim-history.ts";
import { test } from "./player.ts";
import { losePuzzle, playOutPuzzle } from "./runs.ts";

declare global {
  interface Window {
    axe: typeof axe;
  }
}

/** Lists axe's violations, and anything that overflows horizontally. */
async function findProblems(page: Page) {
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
      (problem) => `${location.hash.slice(0, 30)} ${problem}`,
    );
  });
}

test("on a phone held sideways, the share box and the results' buttons cover nothing", async ({
  player,
  page,
}) => {
  test.skip(!player.touch, "It needs a phone");
  const isUncovered = (control: Locator) =>
    control.evaluate((element) => {
      const { left, right, top, bottom } = element.getBoundingClientRect();
      return [top + 3, bottom - 3].every((y) =>
        element.contains(document.elementFromPoint((left + right) / 2, y)),
      );
    });
  await page.goto("/#/block-puzzle/mode/compact");
  await player.press("Play");
  await player.press("Share this position");
  for (const size of [
    { width: 360, height: 640 },
    { width: 740, height: 340 },
  ]) {
    await page.setViewportSize(size);
    const [share, field] = await Promise.all(
      [page.getByRole("textbox"), page.getByRole("application")].map((each) => each.boundingBox()),
    );
    expect(share!.y >= field!.y + field!.height || share!.y + share!.height <= field!.y).toBe(true);
  }
  await playOutPuzzle(player);
  await page.getByText("Put it on the leaderboard").tap();
  for (const name of ["Agree and send", "Play again", "Menu"])
    await expect.poll(() => isUncovered(page.getByRole("button", { name }))).toBe(true);
});

test("axe finds nothing on any screen: dark on a desktop, and light at 320 px", async ({ player, page }) => {
  if (player.touch) await page.setViewportSize({ width: 320, height: 568 });
  else await page.emulateMedia({ colorScheme: "dark" });
  const problems: string[] = [];
  async function check(sign: string | RegExp) {
    await page.getByText(sign).or(page.getByLabel(sign)).first().waitFor({ state: "attached" });
    await page
      .locator("details")
      .evaluateAll((folds) => folds.forEach((fold) => fold.setAttribute("open", "")));
    problems.push(...(await findProblems(page)));
  }
  async function visit(address: string, sign: string | RegExp) {
    await page.goto(`/#/${address}`);
    await check(sign);
  }

  await visit("block-puzzle/mode/compact", "random pieces");
  await losePuzzle(player);
  await check("Put it on the leaderboard");
  await player.press("Play again");
  await check("Undo");
  await player.press("Hint");
  await player.waitForDialog();
  await check("Stay ranked");
  await player.press("Stay ranked");
  await page.keyboard.press("Escape");
  await check("Resume");
  await visit("", "Today");
  await visit("scores", "latest");
  await visit("settings", "Your saves");
  await visit("replays", "Watch");
  await page.getByRole("link", { name: "Watch" }).click();
  await check("Try it yourself");
  await visit("nowhere", "Off the table");
  await visit("air-hockey", "Slugger");
  await player.press("Play");
  await check("Score");
  await visit("air-hockey/online", "Quick match");
  await player.press("Create room");
  await check("QR code");
  await visit("air-hockey/room/NOSUCH", "no such room");
  player.errors.length = 0;
  await visit("block-puzzle/levels", "Gems in ice");
  await visit("block-puzzle/level/49", "Finish in");
  await visit("block-puzzle/mode/daily", "Calendar");
  await visit("air-hockey/tricks", "Double bank");
  await visit("dailies", "Daily carrom");
  await visit("aim-trainer/routines", "Warm-up");
  await visit("aim-trainer/routine/all-round", "Edit a copy");
  await visit("aim-trainer/edit-routine", "Add a drill");
  await importAimHistory(page);
  await visit("aim-trainer/progress", "Improving");
  await visit("aim-trainer/mode/custom", "Length (s)");
  await page.getByRole("textbox", { name: "Length (s)" }).fill("5");
  await page.keyboard.press("Tab");
  await player.press("Play");
  await check("s left");
  await check("History as CSV");
  await visit("carrom", "Champion");
  await player.press("Play");
  await check("pocket white");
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
  await player.press("Marble machine");
  await player.press("Parts");
  await check("Spinner");
  await player.press("Pour");
  await player.press("Save");
  await player.press("Link");
  await player.activate(page.getByRole("checkbox", { name: "Projector" }));
  await check("Your caption");
  await visit("ball-sandbox/mode/collision-2d", "Elasticity");
  await player.press("Before/after");
  await player.press("Next collision");
  await check("Kinetic energy");
  await visit("ball-sandbox/mode/piston", "Hold constant");
  await player.press("Data");
  await player.press("Record");
  await check("Vertical axis");
  expect(problems).toEqual([]);
});
