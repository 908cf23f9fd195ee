// Headless Chromium lets Esc through to the page and never refuses the pointer, so these tests use a window.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { test as base, chromium, expect } from "@playwright/test";
import { executablePath } from "./chromium.ts";

/** What the page shows, and whether the browser counts a click or a key as recent. */
interface PageState {
  phase?: string;
  locked?: boolean;
  notice?: string;
  gesture?: boolean;
}

/** A drill that is being played in a window, with a real keyboard and mouse. */
interface DrillDriver {
  xdotool: (...args: (string | number)[]) => void;
  clickOn: (button: string) => Promise<void>;
  waitForState: (expected: PageState) => Promise<void>;
}

/**
 * Runs in the page, and logs its state. Playwright can't query it, since the browser counts each query as a user
 * gesture.
 */
function reportPageState() {
  let last = "";
  setInterval(() => {
    const state = JSON.stringify({
      phase: document.querySelector("[data-phase]")?.getAttribute("data-phase"),
      locked: document.pointerLockElement !== null,
      notice: document.querySelector("[role=status]")?.textContent,
      gesture: navigator.userActivation.isActive,
    });
    if (state !== last) console.debug((last = state));
  }, 20);
}

/** Runs in the page: where an element's middle is on the screen. */
function screenCentreOf(element: Element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return [screenX + left + width / 2, screenY + outerHeight - innerHeight + top + height / 2].map(Math.round);
}

const test = base.extend<{ display: string; drill: DrillDriver }>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  display: async ({}, run) => {
    // Xvfb takes a free display, and prints its number once it is ready.
    const xvfb = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1000x700x24", "-nolisten", "tcp"]);
    const printed: unknown = await Promise.race([
      once(xvfb.stdout, "data"),
      once(xvfb, "exit").then(() => Promise.reject(new Error("Xvfb ended"))),
    ]);
    await run(`:${String(printed).trim()}`);
    xvfb.kill();
  },
  drill: async ({ display, baseURL }, run) => {
    const env = { ...process.env, DISPLAY: display };
    const args = ["--ozone-platform=x11", "--window-position=0,0", "--window-size=1000,700"];
    const browser = await chromium.launch({ executablePath, headless: false, env, args });
    const page = await browser.newPage({ baseURL, viewport: null, serviceWorkers: "block" });
    let state: unknown = {};
    page.on("console", (message) => {
      if (message.type() === "debug") state = JSON.parse(message.text());
    });
    const drill: DrillDriver = {
      xdotool: (...command) => void execFileSync("xdotool", command.map(String), { env }),
      async clickOn(name) {
        const button = page.getByRole("button", { name, exact: true });
        // This waits until the button stands still and takes clicks.
        await button.hover();
        drill.xdotool("mousemove", ...(await button.evaluate(screenCentreOf)), "click", 1);
      },
      waitForState: (expected) =>
        expect.poll(() => state, { intervals: [10] }).toMatchObject({ ...expected }),
    };
    await page.addInitScript(reportPageState);
    await page.goto("/#/aim-trainer/mode/fitts");
    await drill.clickOn("Play");
    await drill.waitForState(PLAYING);
    await run(drill);
    await browser.close();
  },
});

const PLAYING = { phase: "playing", locked: true };
const PAUSED = { phase: "paused", locked: false };

const RESUME_ACTIONS = {
  Enter: async ({ xdotool }: DrillDriver) => xdotool("key", "Return"),
  "a click": ({ clickOn }: DrillDriver) => clickOn("Resume"),
};

for (const [name, resume] of Object.entries(RESUME_ACTIONS)) {
  test(`Esc pauses a mouse drill, and ${name} resumes it, at once or after a second Esc`, async ({
    drill,
  }) => {
    const { xdotool, waitForState } = drill;
    xdotool("key", "Escape");
    await waitForState(PAUSED);
    await resume(drill);
    await waitForState({ ...PLAYING, gesture: false });

    xdotool("key", "Escape");
    await waitForState(PAUSED);
    xdotool("key", "Escape");
    await waitForState({ ...PAUSED, notice: "To give the game your mouse, press Enter or click Resume." });
    await resume(drill);
    await waitForState(PLAYING);
  });
}

test("Esc resumes while another key press is recent, and its release doesn't pause again", async ({
  drill,
}) => {
  drill.xdotool("key", "Escape");
  await drill.waitForState(PAUSED);
  drill.xdotool("key", "x", "Escape");
  await drill.waitForState(PLAYING);
});
