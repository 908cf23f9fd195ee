import { collectFrameTimes, withArcadePage } from "./browser.ts";
import { percentile, type ResultTable, roundFigure } from "./suite.ts";

const [EVENTS_PER_SECOND, SECONDS] = [8000, 5];
const EVENT_COUNT = EVENTS_PER_SECOND * SECONDS;

/**
 * Runs in the page: sends mouse moves of one count to the right, none of them coalesced. Returns the
 * milliseconds spent handling them. Creating the events is not timed, since a page doesn't pay for real ones.
 */
async function sendMouseMoves([rate, total]: number[]): Promise<number> {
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
 * The counts add up to one full turn. The canvas must differ from the start with one count to go, and match
 * it after the last. Losing all counts fails the first check, and losing some fails the second.
 */
export function measureAimInput(): Promise<ResultTable> {
  return withArcadePage("#/aim-trainer/mode/grid", async (page) => {
    await page.getByText(/^Mouse:/).click();
    await page.getByLabel("Convert from").selectOption("cm/360");
    await page.getByRole("textbox", { name: "Centimetres" }).fill(String((2.54 * EVENT_COUNT) / 800));
    await page.getByRole("button", { name: "Play" }).click();
    await page.waitForTimeout(5000);
    async function captureCanvas(): Promise<string> {
      await page.waitForTimeout(300);
      return page.locator("canvas").evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
    }
    const before = await captureCanvas();
    const [ms, frames] = await Promise.all([
      page.evaluate(sendMouseMoves, [EVENTS_PER_SECOND, EVENT_COUNT - 1]),
      collectFrameTimes(page, 1000 * SECONDS),
    ]);
    if ((await captureCanvas()) === before) throw new Error("The view did not turn: the counts were lost");
    await page.evaluate(sendMouseMoves, [EVENTS_PER_SECOND, 1]);
    if ((await captureCanvas()) !== before)
      throw new Error("The view did not come back: some counts were lost");
    const eventsMs = ms / (60 * SECONDS);
    const row = {
      events: EVENT_COUNT,
      "ms a frame, median": roundFigure(percentile(frames, 0.5)),
      "95th": roundFigure(percentile(frames, 0.95)),
      "ms on events, in 1/60 s": roundFigure(eventsMs),
    };
    return { grid: row };
  });
}
