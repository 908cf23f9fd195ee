// Screen readers, keyboards, gamepads, forced colours and a browser's translation.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { virtual } from "@guidepup/virtual-screen-reader";
import { expect, type Page } from "@playwright/test";
import { plugInGamepad } from "./gamepad.ts";
import { test } from "./player.ts";
import { losePuzzle, placePiece } from "./runs.ts";

declare global {
  interface Window {
    reader: typeof virtual;
  }
}

test.skip(({ hasTouch }) => hasTouch, "Nothing here depends on the screen");

const piecesLeft = (page: Page) => page.getByRole("list", { name: "Tray" }).getByRole("listitem");

async function startReader(page: Page) {
  const path = createRequire(import.meta.url).resolve("@guidepup/virtual-screen-reader/browser.js");
  await page.route("**/reader.js", (route) =>
    route.fulfill({ contentType: "text/javascript", body: readFileSync(path) }),
  );
  await page.evaluate(
    "import('/reader.js').then(({ virtual }) => (window.reader = virtual).start({ container: document.body }))",
  );
  let done = 0;
  const heard = async () => (await page.evaluate(() => window.reader.spokenPhraseLog())).slice(done);
  return {
    /** Waits for a phrase that comes after the last one that was waited for. */
    async hear(phrase: RegExp) {
      await expect.poll(heard, { intervals: [20] }).toContainEqual(expect.stringMatching(phrase));
      const phrases = await heard();
      const index = phrases.findLastIndex((each) => phrase.test(each));
      done += index + 1;
      return phrases[index];
    },
    /** Moves the reader forward until it says a phrase. */
    readTo: (phrase: RegExp) =>
      page.evaluate(async (wanted) => {
        for (let k = 0; k < 400; k++) {
          await window.reader.next();
          const last = await window.reader.lastSpokenPhrase();
          if (wanted.test(last)) return last;
        }
        throw new Error(`${wanted} was never read`);
      }, phrase),
  };
}

test("a whole puzzle is played by what a screen reader says", async ({ player, page }) => {
  await page.goto("/#/block-puzzle/mode/compact");
  await player.expectPhase("menu");
  const { hear, readTo } = await startReader(page);
  await readTo(/^button, Play$/);
  // The reader acts through a pointer, which the menu ignores until it has slid in.
  await page.getByRole("button", { name: "Play", exact: true }).click({ trial: true });
  await page.evaluate(() => window.reader.act());
  let said = await hear(/Your tray\. Piece 1, .* Piece 3, /);
  await expect(page.getByRole("application")).toBeFocused();
  await readTo(/^columnheader, Column 9/);
  await page.getByRole("application").focus();

  let trays = 0;
  while (!said.includes("the game is over")) {
    do await page.keyboard.press("e");
    while (!(await hear(/Piece \d, .* Row \d, column \d: (fits|blocked)/)).includes("fits"));
    await page.keyboard.press("Enter");
    said = await hear(/Placed\./);
    trays += Number(/New tray\. Piece 1, .* Piece 3, /.test(said));
  }
  expect(trays).toBeGreaterThan(1);
  const [, score] = /Score (\d+)/.exec(said)!;
  await hear(/button, Play again/);
  await readTo(new RegExp(`^heading, ${score}, level 1`));
});

test("after Hint, Undo or Copy, the keys place a piece", async ({ player, page }) => {
  await page.goto("/#/block-puzzle/mode/relaxed");
  await player.press("Play");
  await page.getByRole("button", { name: "Hint" }).focus();
  await placePiece(player);
  await expect(piecesLeft(page)).toHaveCount(2);
  await page.getByRole("button", { name: "Undo" }).press("Enter");
  await expect(piecesLeft(page)).toHaveCount(3);
  await player.press("Share this position");
  await player.press("Copy");
  await placePiece(player, "2");
  await expect(piecesLeft(page)).toHaveCount(2);
});

test("a gamepad changes a slider and a select, and answers the dialog", async ({ player, page }) => {
  const push = await plugInGamepad(player);
  await player.open("Block puzzle");
  await page.evaluate(() => dispatchEvent(new Event("gamepadconnected")));
  await expect(async () => {
    await push("up");
    await expect(page.getByRole("radio", { name: "Classic" })).toBeFocused({ timeout: 200 });
  }).toPass();
  await push("start", "north");
  await player.waitForDialog();
  await push("right", "south");
  await expect(page.getByText(/^Hint: Piece/)).toBeAttached();

  await page.goto("/#/settings");
  await page.getByRole("link", { name: "Settings" }).focus();
  await page.getByRole("slider").waitFor();
  await push("down", "down", "left");
  await expect(page.getByRole("textbox", { name: "Volume" })).toHaveValue("95");
  await page.goto("/#/scores");
  await page.getByLabel("Game").focus();
  await push("right");
  await expect(page).toHaveURL(/scores\/aim-trainer$/);
});

test("under forced colours, what is chosen stands out", async ({ player, page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  const grounds = (selector: string) =>
    page.locator(selector).evaluateAll((all) => all.map((each) => getComputedStyle(each).backgroundColor));
  for (const [game, options] of [
    ["block-puzzle", "[role=radiogroup] label"],
    ["ball-sandbox", "[role=toolbar] button"],
  ]) {
    await page.goto(`/#/${game}`);
    await page.locator(options).first().waitFor();
    const [chosen, ...others] = await grounds(options);
    expect(others.filter((ground) => ground.startsWith(chosen.slice(0, -1)))).toEqual([]);
  }
  await player.expectPhase("playing");
});

/** Runs in the page: does to every text what a browser's translation does, now and as it changes. */
function translate() {
  const wrap = () => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts: Node[] = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) {
      if (!text.textContent?.trim() || text.parentElement?.closest("font, option, title")) continue;
      const font = document.createElementNS(document.body.namespaceURI, "font");
      font.appendChild(font.cloneNode()).textContent = text.textContent;
      text.parentNode!.replaceChild(font, text);
    }
  };
  wrap();
  setInterval(wrap, 30);
}

test("every page survives being translated, and its numbers stay true", async ({ player, page }) => {
  await page.goto("/#/ball-sandbox");
  await player.expectPhase("playing");
  await page.evaluate(translate);
  for (const scene of ["Newton's cradle", "Billiard break", "Newton's cradle"]) {
    await expect(page.locator("header h1 font").first()).toBeAttached();
    await player.press(scene);
    await expect(page.locator("header h1")).toHaveText(scene);
  }
  await expect(page.locator("header p")).toHaveText("5 balls");
  for (const tab of ["Physics", "Plots", "Save", "Link", "Copy"]) await player.press(tab);

  await page.goto("/#/block-puzzle");
  await page.getByLabel("Compact").click();
  const score = await losePuzzle(player);
  await page.getByRole("link", { name: "Watch" }).click();
  await expect(page.getByText(/^0:(?!00)\d\d \/ 0:\d\d$/)).toBeVisible();
  await page.getByRole("slider", { name: "Time" }).press("End");
  await expect(player.score).toHaveText(score);
  for (const [address, sign] of [
    ["scores", "latest"],
    ["settings", "Your saves"],
    ["aim-trainer", "Survival"],
    ["", "Today"],
  ]) {
    await page.goto(`/#/${address}`);
    await expect(page.getByText(sign, { exact: true }).first()).toBeVisible();
  }
});
