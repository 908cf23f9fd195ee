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
  readonly #cdp: CDPSession;
  readonly #fingers = new Map<number, Point>();

  constructor(page: Page, touch: boolean, cdp: CDPSession) {
    this.page = page;
    this.touch = touch;
    this.#cdp = cdp;
  }

  get results(): Locator {
    return this.page.getByRole("region", { name: "Results" });
  }

  get score(): Locator {
    return this.page.getByLabel("Score");
  }

  get canvas(): Locator {
    return this.page.getByRole("application").locator("canvas");
  }

  async open(title: string) {
    await this.page.goto("/");
    await this.activate(this.page.getByRole("link", { name: title }));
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

  /** From now on the page's time stands still but for `wait`, however slow the machine is. */
  async holdTime() {
    await this.page.clock.install({ time: 0 });
    await this.page.clock.pauseAt(3_600_000);
  }

  /** Lets held time pass, in frames of 100 ms: the longest that the games take whole. */
  async wait(ms: number) {
    for (let left = ms; left > 0; left -= 100) await this.page.clock.fastForward(Math.min(100, left));
  }

  async down(point: Point, finger = 0) {
    await this.#touch("touchStart", finger, point);
    if (this.touch) return;
    await this.page.mouse.move(point.x, point.y);
    await this.page.mouse.down();
  }

  async move(point: Point, finger = 0) {
    await (this.touch ? this.#touch("touchMove", finger, point) : this.page.mouse.move(point.x, point.y));
  }

  async up() {
    this.#fingers.clear();
    await (this.touch
      ? this.#cdp.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] })
      : this.page.mouse.up());
  }

  async drag(from: Point, to: Point) {
    await this.down(from);
    await this.move({ x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 });
    await this.move(to);
    await this.up();
  }

  /** The colour that the playfield has at a point of the page. */
  colourAt(point: Point): Promise<string> {
    return this.canvas.evaluate((canvas: HTMLCanvasElement, { x, y }) => {
      const box = canvas.getBoundingClientRect();
      const ratio = canvas.width / box.width;
      const { data } = canvas.getContext("2d")!.getImageData((x - box.x) * ratio, (y - box.y) * ratio, 1, 1);
      return `#${[...data.subarray(0, 3)].map((byte) => byte.toString(16).padStart(2, "0")).join("")}`;
    }, point);
  }

  async #touch(type: "touchStart" | "touchMove", finger: number, point: Point) {
    if (!this.touch) return;
    this.#fingers.set(finger, point);
    const touchPoints = [...this.#fingers].map(([id, { x, y }]) => ({ id, x, y }));
    await this.#cdp.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
}

/** Gives a test its player, and fails it on any error in the console. */
export const test = base.extend<{ player: Player }>({
  player: async ({ page, hasTouch }, play) => {
    const errors: string[] = [];
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    page.on("pageerror", (error) => errors.push(error.message));
    await page.addInitScript((seed) => {
      const random = crypto.getRandomValues.bind(crypto);
      const seeded = (array: Uint8Array<ArrayBuffer>) =>
        array instanceof Uint32Array ? array.fill(seed) : random(array);
      Object.assign(crypto, { getRandomValues: seeded });
    }, SEED);
    await play(new Player(page, hasTouch, await page.context().newCDPSession(page)));
    expect(errors).toEqual([]);
  },
});
