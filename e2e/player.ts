import { setTimeout as delay } from "node:timers/promises";
import { test as base, type CDPSession, expect, type Locator, type Page } from "@playwright/test";

export interface Point {
  x: number;
  y: number;
}

/** Every run in a test gets this seed, so that the test can follow it with the game's own rules. */
export const SEED = 7;

/** Plays with real input events: a mouse on the desktop, and fingers on the phone. */
export class Player {
  readonly page: Page;
  readonly touch: boolean;
  readonly errors: string[] = [];
  readonly #cdp: CDPSession;
  readonly #fingers = new Map<number, Point>();
  #sliding = false;

  constructor(page: Page, touch: boolean, cdp: CDPSession) {
    this.page = page;
    this.touch = touch;
    this.#cdp = cdp;
  }

  static async at(page: Page, touch: boolean) {
    const player = new Player(page, touch, await page.context().newCDPSession(page));
    page.on("console", (message) => message.type() === "error" && player.errors.push(message.text()));
    page.on("pageerror", (error) => player.errors.push(error.message));
    await page.addInitScript(recordTouches);
    return player;
  }

  get results(): Locator {
    return this.page.getByRole("region", { name: "Results" });
  }

  get score(): Locator {
    return this.page.getByLabel("Score");
  }

  get dialog(): Locator {
    return this.page.getByRole("alertdialog");
  }

  /** Waits until the confirmation dialog has finished opening. Until then it ignores presses. */
  async waitForDialog() {
    await this.dialog.evaluate((dialog) =>
      Promise.all(dialog.getAnimations().map(({ finished }) => finished)),
    );
  }

  /** Gives up an online match. */
  async leaveMatch() {
    await this.activate(this.page.getByRole("link", { name: "Leave the room" }));
    await this.waitForDialog();
    await this.activate(this.dialog.getByRole("button", { name: "Leave" }));
  }

  get canvas(): Locator {
    return this.page.getByRole("application").locator("canvas");
  }

  /** Goes from the hub into a game. From then on the page's time passes only in `wait`. */
  async open(title: string) {
    await this.page.clock.install({ time: 0 });
    await this.page.goto("/");
    await this.page.clock.pauseAt(3_600_000);
    await this.activate(this.page.getByRole("link", { name: title }));
    await expect(this.page.locator("[data-phase]")).toBeVisible();
  }

  press(name: string) {
    return this.activate(this.page.getByRole("button", { name, exact: true }));
  }

  activate(control: Locator) {
    return this.touch ? control.tap() : control.click();
  }

  expectPhase(phase: string) {
    return expect(this.page.locator("[data-phase]")).toHaveAttribute("data-phase", phase);
  }

  /** Lets time pass in frames of 100 ms, the most that a game simulates in one frame. */
  async wait(ms: number) {
    for (let left = ms; left > 0; left -= 100) await this.page.clock.fastForward(Math.min(100, left));
  }

  async down(point: Point, finger = 0) {
    if (this.touch) return this.#touch("touchStart", this.#fingers.set(finger, point));
    await this.page.mouse.move(point.x, point.y);
    return this.page.mouse.down();
  }

  move(point: Point, finger = 0) {
    return this.touch
      ? this.#touch("touchMove", this.#fingers.set(finger, point))
      : this.page.mouse.move(point.x, point.y);
  }

  /** Lifts the button, or all fingers. */
  async up() {
    // Chromium takes a finger that lifts while moving for a fling, and swallows the next tap to stop it.
    if (this.#sliding) await delay(150);
    this.#fingers.clear();
    return this.touch ? this.#touch("touchEnd", this.#fingers) : this.page.mouse.up();
  }

  /** Chromium delivers touches asynchronously, so this waits until the page has them. */
  async #touch(type: "touchStart" | "touchMove" | "touchEnd", fingers: Map<number, Point>) {
    this.#sliding = type === "touchMove";
    const touchPoints = [...fingers].map(([id, { x, y }]) => ({ id, x: Math.round(x), y: Math.round(y) }));
    await this.#cdp.send("Input.dispatchTouchEvent", { type, touchPoints });
    await expect
      .poll(() => this.page.evaluate(() => document.documentElement.dataset.touches), { intervals: [5] })
      .toBe(touchPoints.map(({ x, y }) => `${x},${y}`).join(" "));
  }
}

/** Runs in the page: records where the fingers are. */
function recordTouches() {
  const places = new Map<number, string>();
  for (const type of ["pointerdown", "pointermove", "pointerup"] as const) {
    addEventListener(type, ({ pointerType, pointerId, clientX, clientY }) => {
      if (pointerType !== "touch") return;
      if (type === "pointerup") places.delete(pointerId);
      else places.set(pointerId, `${Math.round(clientX)},${Math.round(clientY)}`);
      document.documentElement.dataset.touches = [...places.values()].join(" ");
    });
  }
}

/** Gives a test its player, and fails it on any error in the console. */
export const test = base.extend<{ player: Player }>({
  player: async ({ page, hasTouch }, play) => {
    await page.addInitScript((seed) => {
      const random = crypto.getRandomValues.bind(crypto);
      const seeded = (array: Uint8Array<ArrayBuffer> | Uint32Array<ArrayBuffer>) =>
        array instanceof Uint32Array ? array.fill(seed) : random(array);
      Object.assign(crypto, { getRandomValues: seeded });
    }, SEED);
    const player = await Player.at(page, hasTouch);
    await play(player);
    expect(player.errors).toEqual([]);
  },
});
