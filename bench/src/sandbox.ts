import { frameTimes, inArcade } from "./browser.ts";
import { percentile, rounded, type Table } from "./suite.ts";

/** A paused sandbox still draws every frame, and its Step button steps once: that tells the two apart. */
export function sandbox(): Promise<Table> {
  return inArcade("#/ball-sandbox", async (page) => {
    const press = (name: string): Promise<void> => page.getByRole("button", { name, exact: true }).click();
    await press("Ideal gas");
    await press("Physics");
    await page.getByRole("textbox", { name: "Count" }).fill("50000");
    await page.keyboard.press("Enter");
    await page.waitForTimeout(8000);
    await press("Pause");
    const drawMs = percentile(await frameTimes(page, 5000), 0.5);
    const steps = await page.getByRole("button", { name: "Step" }).evaluate((button: HTMLElement) =>
      Array.from({ length: 100 }, () => {
        const start = performance.now();
        button.click();
        return performance.now() - start;
      }),
    );
    const stepMs = percentile(steps, 0.5);
    const row = {
      "ms to draw": rounded(drawMs),
      "ms to step": rounded(stepMs),
      ratio: rounded(drawMs / stepMs),
    };
    return { "gas of 50,000": row };
  });
}
