import { deflateRawSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { withArcadePage } from "./browser.ts";
import { percentile, type ResultTable, roundFigure } from "./suite.ts";

const [EVENTS_PER_SECOND, SECONDS] = [8000, 10];
const EVENT_COUNT = EVENTS_PER_SECOND * SECONDS;

/** The most that a drill can have: nine targets that strafe, die soon to held fire, and are all in view. */
const BUSIEST_SETUP = {
  mode: "custom",
  count: 9,
  size: 2,
  speed: 10,
  room: { spread: 60, headHeight: true, health: 2, fire: "held", strafe: "sudden" },
};
const BUSIEST_LINK = deflateRawSync(JSON.stringify({ format: 1, setup: BUSIEST_SETUP })).toString(
  "base64url",
);

interface FrameTime {
  /** The frame's callbacks, and React's render of the HUD that follows them. */
  scriptMs: number;
  /** The handlers of the mouse events since the last frame. */
  eventsMs: number;
  /** As many events sent to a handler that does nothing, which is the browser's share of `eventsMs`. */
  dispatchMs: number;
}

/**
 * Runs in the page: before each frame, sends the mouse moves that are due, of one count each and none coalesced. They
 * reverse after each `sweep` counts. Creating the events is not timed, since a page doesn't pay for real ones.
 */
function sendMouseMoves([rate, total, sweep]: number[]): Promise<FrameTime[]> {
  const [start, request] = [performance.now(), requestAnimationFrame];
  const frames = new Map<number, FrameTime>();
  let sent = 0;
  // These events don't bubble, so the game hears none that are sent to the head.
  document.head.addEventListener("mousemove", () => {});
  return new Promise((resolve) => {
    window.requestAnimationFrame = (callback) =>
      request((timeStamp) => {
        const due = Math.min(total, Math.ceil(((performance.now() - start) * rate) / 1000));
        const events = Array.from({ length: due - sent }, (_, k) => {
          const movementX = Math.floor((sent + k) / sweep + 0.5) % 2 === 0 ? 1 : -1;
          return new MouseEvent("mousemove", { movementX });
        });
        const baseline = events.map(() => new MouseEvent("mousemove"));
        sent = due;
        if (sent === total) window.requestAnimationFrame = request;
        const first = performance.now();
        for (const event of baseline) document.head.dispatchEvent(event);
        const before = performance.now();
        for (const event of events) document.dispatchEvent(event);
        const between = performance.now();
        callback(timeStamp);
        queueMicrotask(() => {
          // A frame may have several callbacks.
          const frame = frames.get(timeStamp) ?? { scriptMs: 0, eventsMs: 0, dispatchMs: 0 };
          frame.scriptMs += performance.now() - between;
          frame.eventsMs += between - before;
          frame.dispatchMs += before - first;
          frames.set(timeStamp, frame);
          if (sent === total) resolve([...frames.values()]);
        });
      });
  });
}

function rowOf(frames: readonly FrameTime[]): ResultTable[string] {
  const scriptMs = frames.map((frame) => frame.scriptMs);
  const totalMs = frames.map((frame) => frame.scriptMs + frame.eventsMs);
  const ownMs = frames.map((frame) => frame.scriptMs + frame.eventsMs - frame.dispatchMs);
  return {
    frames: frames.length,
    "script ms, median": roundFigure(percentile(scriptMs, 0.5)),
    "95th": roundFigure(percentile(scriptMs, 0.95)),
    "95th with handlers": roundFigure(percentile(ownMs, 0.95)),
    "with events, median": roundFigure(percentile(totalMs, 0.5)),
    "95th with events": roundFigure(percentile(totalMs, 0.95)),
  };
}

/** Sets the sensitivity to `counts` for a full turn, and the widest view, and plays until after the countdown. */
async function play(page: Page, counts: number): Promise<void> {
  await page.getByText(/^Mouse:/).click();
  await page.getByLabel("Convert from").selectOption("cm/360");
  await page.getByRole("textbox", { name: "Centimetres" }).fill(String((2.54 * counts) / 800));
  await page.getByText("View and crosshair").click();
  await page.getByRole("textbox", { name: "Field of view" }).fill("130");
  await page.getByRole("button", { name: "Play" }).click();
  await page.waitForTimeout(5000);
}

/**
 * The counts add up to one full turn. The canvas must differ from the start with one count to go, and match
 * it after the last. Losing all counts fails the first check, and losing some fails the second.
 */
async function measureFullTurn(page: Page): Promise<ResultTable[string]> {
  await play(page, EVENT_COUNT);
  async function captureCanvas(): Promise<string> {
    await page.waitForTimeout(300);
    return page.locator("canvas").evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
  }
  const before = await captureCanvas();
  const frames = await page.evaluate(sendMouseMoves, [EVENTS_PER_SECOND, EVENT_COUNT - 1, Infinity]);
  if ((await captureCanvas()) === before) throw new Error("The view did not turn: the counts were lost");
  await page.evaluate(sendMouseMoves, [EVENTS_PER_SECOND, 1, Infinity]);
  if ((await captureCanvas()) !== before)
    throw new Error("The view did not come back: some counts were lost");
  return rowOf(frames);
}

/** Holds the button, and sweeps 60° across the targets once a second. */
async function measureHeldFire(page: Page): Promise<ResultTable[string]> {
  await play(page, 6 * EVENTS_PER_SECOND);
  await page.mouse.down();
  const frames = await page.evaluate(sendMouseMoves, [EVENTS_PER_SECOND, EVENT_COUNT, EVENTS_PER_SECOND]);
  if (/^0\b/.test(await page.locator("header").innerText())) throw new Error("The fire hit nothing");
  return rowOf(frames);
}

export async function measureAimInput(): Promise<ResultTable> {
  return {
    grid: await withArcadePage("#/aim-trainer/mode/grid", measureFullTurn),
    "fast switching": await withArcadePage("#/aim-trainer/mode/fast-switching", measureHeldFire),
    "busiest custom drill": await withArcadePage(`#/aim-trainer/with/${BUSIEST_LINK}`, measureHeldFire),
  };
}
