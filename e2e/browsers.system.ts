// A little of each game in the two engines that the other browser tests don't use.
import { test as base, expect } from "@playwright/test";
import type { Browser } from "./browsers/browser.ts";
import { startErrorProxy } from "./browsers/error-proxy.ts";
import { openFirefox } from "./browsers/firefox.ts";
import { pageOf, slowExpect } from "./browsers/page.ts";
import { openWebKit } from "./browsers/webkit.ts";
import { middleOf } from "./find-by-colour.ts";
import { KNOB_COLOURS } from "./hockey-table.ts";

const [ICE, PUZZLE_RIM, PUZZLE_TRAY, SANDBOX_FLOOR, INNER_RING] = [
  "#fdfbf6",
  "#fdfbf6",
  "#e5a91c",
  "#16333a",
  "#fff3ee",
];

for (const [name, open] of Object.entries({ Firefox: openFirefox, WebKit: openWebKit })) {
  /** Each test starts at the hub in a new browser, and fails on any error in the page. */
  const test = base.extend<{ other: Browser }>({
    other: async ({ baseURL }, play) => {
      const browser = await open();
      const proxy = await startErrorProxy(baseURL!);
      try {
        await browser.open(proxy.base);
        await play(browser);
        expect(await browser.evaluate("pageErrors")).toEqual([]);
        // Check that errors are being recorded, by causing one.
        await browser.evaluate(`void setTimeout(() => document.querySelector("#"))`);
        await slowExpect.poll(() => browser.evaluate("pageErrors.join()")).toContain("selector");
      } finally {
        proxy.close();
        await browser.close();
      }
    },
  });

  test.describe(`in ${name}`, () => {
    test("a mallet follows the mouse", async ({ other }) => {
      const page = pageOf(other);
      await page.click("Air hockey");
      await page.choose("Two players");
      await page.click("Play");
      await page.expectPhase("playing");
      const ice = await page.find(ICE);
      for (const [across, down] of [
        [0.2, 0.25],
        [0.35, 0.75],
      ]) {
        const to = { x: ice.x + across * ice.width, y: ice.y + down * ice.height };
        await other.moveMouse(to);
        await slowExpect
          .poll(async () => {
            const { x, y } = middleOf(await page.find(KNOB_COLOURS[0]));
            return Math.hypot(x - to.x, y - to.y);
          })
          .toBeLessThan(5);
      }
    });

    test("a piece is dragged onto the board, and one is picked by key", async ({ other }) => {
      const page = pageOf(other);
      await page.click("Block puzzle");
      await page.click("Play");
      await page.expectPhase("playing");
      const [board, tray] = [await page.find(PUZZLE_RIM), await page.find(PUZZLE_TRAY)];
      const piecesLeft = () => other.evaluate(`document.querySelectorAll("[aria-label=Tray] li").length`);
      await other.moveMouse({ x: middleOf(tray).x, y: tray.y + tray.height / 8 });
      await other.pressMouse();
      await other.moveMouse({ x: board.x + 0.27 * board.width, y: board.y + 0.27 * board.height });
      await other.releaseMouse();
      await slowExpect.poll(piecesLeft).toBe(3);
      expect(await page.textOf("[aria-label=Board]")).toContain("filled");

      await other.typeKey("2");
      await other.typeKey(" ");
      await slowExpect.poll(piecesLeft).toBe(2);
    });

    test("balls are poured", async ({ other }) => {
      const page = pageOf(other);
      await page.click("Ball sandbox");
      await page.click("Pour");
      const balls = async () => Number(/(\d+) balls/.exec(await page.textOf("header"))?.[1]);
      await slowExpect.poll(balls).toBeGreaterThan(0);
      const before = await balls();
      await other.moveMouse(middleOf(await page.find(SANDBOX_FLOOR)));
      await other.pressMouse();
      await slowExpect.poll(balls).toBeGreaterThan(before + 2);
      await other.releaseMouse();
    });

    test("a target is hit under pointer lock", async ({ other }) => {
      const page = pageOf(other);
      await page.click("Aim trainer");
      await page.choose("Flick");
      await page.click("Play");
      await page.expectPhase("playing");
      expect(await other.evaluate("!!document.pointerLockElement?.querySelector('canvas')")).toBe(true);
      // The drill's first target stays in the centre, under the crosshair.
      await page.find(INNER_RING);
      await page.clickAt();
      await slowExpect.poll(() => page.textOf("[aria-label=Score]")).toBe("3");
    });
  });
}
