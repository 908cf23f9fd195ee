import { chromium, type Page } from "@playwright/test";
import { executablePath } from "../../e2e/chromium.ts";
import { launchArcade } from "../../e2e/server.ts";
import { ROOT } from "./bundle.ts";

/** Opens a page of the built arcade at 1366 × 768, runs `work` on it, and closes it. */
export async function withArcadePage<T>(address: string, work: (page: Page) => Promise<T>): Promise<T> {
  const { child, base } = await launchArcade(ROOT);
  const browser = await chromium.launch({ executablePath });
  try {
    const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
    await page.addInitScript(instrumentFrames);
    await page.goto(base + address);
    return await work(page);
  } finally {
    await browser.close();
    child.kill();
  }
}

/** Runs in the page: records a performance measure named "frame" for each animation frame callback. */
function instrumentFrames(): void {
  const originalRequest = requestAnimationFrame;
  window.requestAnimationFrame = (callback) =>
    originalRequest((timeStamp) => {
      const start = performance.now();
      callback(timeStamp);
      performance.measure("frame", { start });
    });
}

/** The script time of each frame in the next `ms` milliseconds. */
export async function collectFrameTimes(page: Page, ms: number): Promise<number[]> {
  await page.evaluate(() => performance.clearMeasures());
  await page.waitForTimeout(ms);
  return page.evaluate(() => performance.getEntriesByName("frame").map(({ duration }) => duration));
}
