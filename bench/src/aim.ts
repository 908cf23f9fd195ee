import { frameTimes, inArcade } from "./browser.ts";
import { percentile, rounded, type Table } from "./suite.ts";

const [EVENTS_A_SECOND, SECONDS] = [8000, 5];

/**
 * Runs in the page: a mouse that reports one count to the right at a time, with none merged into another.
 * The events are made before the clock starts, as a real mouse's are.
 */
async function sweep([rate, seconds]: number[]): Promise<{ sent: number; ms: number }> {
  const start = performance.now();
  let [sent, ms] = [0, 0];
  while (sent < rate * seconds) {
    await new Promise((resolve) => setTimeout(resolve));
    const due = Math.min(rate * seconds, Math.ceil(((performance.now() - start) * rate) / 1000));
    const events = Array.from({ length: due - sent }, () => new MouseEvent("mousemove", { movementX: 1 }));
    sent = due;
    const before = performance.now();
    for (const event of events) document.dispatchEvent(event);
    ms += performance.now() - before;
  }
  return { sent, ms };
}

/** The counts add up to one full turn, so the picture comes back just if none is lost. */
export function aim(): Promise<Table> {
  return inArcade("#/aim-trainer/mode/grid", async (page) => {
    await page.getByText(/^Mouse:/).click();
    await page.getByLabel("Bring it from").selectOption("cm/360");
    await page
      .getByRole("textbox", { name: "Centimetres" })
      .fill(String((2.54 * EVENTS_A_SECOND * SECONDS) / 800));
    await page.getByRole("button", { name: "Play" }).click();
    await page.waitForTimeout(5000);
    const picture = (): Promise<string> =>
      page.locator("canvas").evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
    const before = await picture();
    const [{ sent, ms }, frames] = await Promise.all([
      page.evaluate(sweep, [EVENTS_A_SECOND, SECONDS]),
      frameTimes(page, 1000 * SECONDS),
    ]);
    await page.waitForTimeout(300);
    const eventsMs = ms / (60 * SECONDS);
    const row = {
      events: sent,
      "view came back": String((await picture()) === before),
      "ms a frame, median": rounded(percentile(frames, 0.5)),
      "95th": rounded(percentile(frames, 0.95)),
      "ms on events, in 1/60 s": rounded(eventsMs),
    };
    return { grid: row };
  });
}
