import { join } from "node:path";
import { inArcade } from "./browser.ts";
import { ROOT } from "./bundle.ts";
import type { Table } from "./suite.ts";

/** Remakes the manual's pictures from the built arcade. */
export function pictures(): Promise<Table> {
  return inArcade("", async (page) => {
    const table: Table = {};
    async function take(name: string, afterMs: number): Promise<void> {
      await page.waitForTimeout(afterMs);
      const { length } = await page.screenshot({ path: join(ROOT, "docs/pictures", `${name}.png`) });
      table[name] = { kB: Math.round(length / 1000) };
    }
    await take("hub", 1000);
    await page.getByRole("link", { name: "Ball sandbox" }).click();
    for (const name of ["Ideal gas", "Plots"]) await page.getByRole("button", { name, exact: true }).click();
    await take("sandbox", 6000);
    return table;
  });
}
