import { launch } from "puppeteer-core";
import { onPath } from "../chromium.ts";
import { type Browser, WINDOW } from "./browser.ts";

/** The system's Firefox, headless, through WebDriver BiDi. */
export async function openFirefox(): Promise<Browser> {
  const executablePath = onPath("firefox-esr", "firefox");
  if (!executablePath) throw new Error("Firefox is not on the PATH");
  const firefox = await launch({
    browser: "firefox",
    executablePath,
    defaultViewport: WINDOW,
    timeout: 120_000,
  });
  const page = await firefox.newPage();
  // Only a tab with the focus is given the pointer lock.
  await page.bringToFront();
  return {
    open: async (url) => void (await page.goto(url, { timeout: 0 })),
    evaluate: (expression) => page.evaluate(expression),
    moveMouse: ({ x, y }) => page.mouse.move(x, y),
    pressMouse: () => page.mouse.down(),
    releaseMouse: () => page.mouse.up(),
    typeKey: (character) => page.keyboard.type(character),
    close: () => firefox.close(),
  };
}
