import { frameTimes, inArcade } from "./browser.ts";
import { percentile, rounded, type Table } from "./suite.ts";

const [EVENTS_A_SECOND, SECONDS] = [8000, 5];
const EVENTS = EVENTS_A_SECOND * SECONDS;

/**
 * Runs in the page: a mouse that reports one count to the right at a time, with none merged into another.
 * The events are made before the clock starts, as a real mouse's are. Gives the milliseconds spent on them.
 */
async function sweep([rate, total]: number[]): Promise<number> {
  const start = performance.now();
  let [sent, ms] = [0, 0];
  while (sent < total) {
    await new Promise((resolve) => setTimeout(resolve));
    const due = Math.min(total, Math.ceil(((performance.now() - start) * rate) / 1000));
    const events = Array.from({ length: due - sent }, () => new MouseEvent("mousemove", { movementX: 1 }));
    sent = due;
    const before = performance.now();
    for (const event of events) document.dispatchEvent(event);
    ms += performance.now() - before;
  }
  return ms;
}

/**
 * The counts add up to one full turn. It throws unless the picture is another with the last count still to
 * come, and the same after it: all counts lost fail the one check, and some lost the other.
 */
export function aim(): Promise<Table> {
  return inArcade("#/aim-trainer/mode/grid", async (page) => {
    await page.getByText(/^Mouse:/).click();
    await page.getByLabel("Bring it from").selectOption("cm/360");
    await page.getByRole("textbox", { name: "Centimetres" }).fill(String((2.54 * EVENTS) / 800));
    await page.getByRole("button", { name: "Play" }).click();
    await page.waitForTimeout(5000);
    async function picture(): Promise<string> {
      await page.waitForTimeout(300);
      return page.locator("canvas").evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
    }
    const before = await picture();
    const [ms, frames] = await Promise.all([
      page.evaluate(sweep, [EVENTS_A_SECOND, EVENTS - 1]),
      frameTimes(page, 1000 * SECONDS),
    ]);
    if ((await picture()) === before) throw new Error("The view did not turn: the counts were lost");
    await page.evaluate(sweep, [EVENTS_A_SECOND, 1]);
    if ((await picture()) !== before) throw new Error("The view did not come back: some counts were lost");
    const eventsMs = ms / (60 * SECONDS);
    const row = {
      events: EVENTS,
      "ms a frame, median": rounded(percentile(frames, 0.5)),
      "95th": rounded(percentile(frames, 0.95)),
      "ms on events, in 1/60 s": rounded(eventsMs),
    };
    return { grid: row };
  });
}
