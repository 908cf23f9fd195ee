import { chromium, type Page } from "@playwright/test";
import { executablePath } from "../../e2e/chromium.ts";
import { launchArcade } from "../../e2e/server.ts";
import { ROOT } from "./bundle.ts";

/** Opens a page of the built arcade at 1366 × 768, for the length of some work. */
export async function inArcade<T>(address: string, work: (page: Page) => Promise<T>): Promise<T> {
  const { child, base } = await launchArcade(ROOT);
  const browser = await chromium.launch({ executablePath });
  try {
    const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
    await page.addInitScript(timeFrames);
    await page.goto(base + address);
    return await work(page);
  } finally {
    await browser.close();
    child.kill();
  }
}

/** Runs in the page: leaves a measure named "frame" for each animation frame's script. */
function timeFrames(): void {
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (callback) =>
    request((timeStamp) => {
      const start = performance.now();
      callback(timeStamp);
      performance.measure("frame", { start });
    });
}

/** The script time of each frame in the next so many milliseconds. */
export async function frameTimes(page: Page, ms: number): Promise<number[]> {
  await page.evaluate(() => performance.clearMeasures());
  await page.waitForTimeout(ms);
  return page.evaluate(() => performance.getEntriesByName("frame").map(({ duration }) => duration));
}
