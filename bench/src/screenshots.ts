import { join } from "node:path";
import { withArcadePage } from "./browser.ts";
import { ROOT } from "./bundle.ts";
import type { ResultTable } from "./suite.ts";

/** Regenerates docs/pictures, and the hub's preview for messengers, from the built arcade. */
export function takeScreenshots(): Promise<ResultTable> {
  return withArcadePage("", async (page) => {
    const table: ResultTable = {};
    async function capture(name: string, afterMs: number): Promise<void> {
      await page.waitForTimeout(afterMs);
      const { length } = await page.screenshot({ path: join(ROOT, "docs/pictures", `${name}.png`) });
      table[name] = { kB: Math.round(length / 1000) };
    }
    await capture("hub", 1000);
    await page.setViewportSize({ width: 1200, height: 630 });
    await page.evaluate(() => {
      for (const part of document.querySelectorAll<HTMLElement>("section, nav")) part.style.display = "none";
    });
    await page.waitForTimeout(500);
    await page.screenshot({ path: join(ROOT, "apps/hub/public/preview.png") });
    await page.setViewportSize({ width: 1366, height: 768 });
    await page.getByRole("link", { name: "Ball sandbox" }).click();
    for (const name of ["Ideal gas", "Plots"]) await page.getByRole("button", { name, exact: true }).click();
    await capture("sandbox", 6000);
    for (const name of ["Scenes", "Collisions in 2D", "Play"])
      await page.getByRole("button", { name, exact: true }).click();
    await capture("collisions", 4500);
    return table;
  });
}
