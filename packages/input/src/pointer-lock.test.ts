// @vitest-environment happy-dom
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { addElement, testSignal } from "./dom.fixture.ts";
import { PointerLock } from "./index.ts";

function holdLock(element: Element | null) {
  Object.defineProperty(document, "pointerLockElement", { value: element, configurable: true });
  document.dispatchEvent(new Event("pointerlockchange"));
}

const BROWSERS = {
  raw: async (element: Element) => holdLock(element),
  plain: async (element: Element, raw: boolean) => {
    if (raw) throw new DOMException("No raw input", "NotSupportedError");
    holdLock(element);
  },
  promiseless: (element: Element) => queueMicrotask(() => holdLock(element)),
  chromium: async (element: Element) => {
    if (performance.now() < 1250) throw new DOMException("Just exited", "SecurityError");
    holdLock(element);
  },
  tooSoon: () => Promise.reject(new DOMException("Just exited", "SecurityError")),
  promiselessTooSoon: () => queueMicrotask(() => document.dispatchEvent(new Event("pointerlockerror"))),
};

function lockIn(browser: keyof typeof BROWSERS) {
  const element = addElement();
  const requestPointerLock = (options?: object) => BROWSERS[browser](element, options !== undefined);
  Object.assign(element, { requestPointerLock });
  document.exitPointerLock = () => holdLock(null);
  const onLost = vi.fn();
  let total = 0;
  const lock = new PointerLock(element, { signal: testSignal(), onMove: ({ x }) => (total += x), onLost });
  const travel = (...counts: number[]) => {
    for (const movementX of counts) document.dispatchEvent(new MouseEvent("mousemove", { movementX }));
    return total;
  };
  return { element, lock, onLost, travel };
}

test.each([
  ["raw", true, true],
  ["plain", true, false],
  ["promiseless", true, false],
  ["tooSoon", false, false],
  ["promiselessTooSoon", false, false],
] as const)(
  "a request reports whether the lock is held and raw in a browser that is %s",
  async (browser, held, raw) => {
    const { lock } = lockIn(browser);
    expect([await lock.request(), lock.held, lock.raw]).toEqual([held, held, raw]);
  },
);

test("movement counts only while the lock is held, and its loss is reported once", async () => {
  const { lock, onLost, travel } = lockIn("raw");
  travel(1);
  await lock.request();
  travel(20);
  holdLock(null);
  holdLock(null);
  expect(travel(300)).toBe(20);
  expect(onLost).toHaveBeenCalledOnce();
});

describe("just after Esc", () => {
  function afterEscape(isActive: boolean) {
    vi.useFakeTimers();
    vi.stubGlobal("navigator", { userActivation: { isActive } });
    onTestFinished(() => void vi.useRealTimers().unstubAllGlobals());
    const { element, lock } = lockIn("chromium");
    holdLock(element);
    holdLock(null);
    return lock;
  }

  test("a click gets the lock once the browser gives it again", async () => {
    const request = afterEscape(true).request();
    await vi.runAllTimersAsync();
    expect(await request).toBe(true);
  });

  test("a request without user activation is refused at once", async () => {
    expect(await afterEscape(false).request()).toBe(false);
  });

  test("a release ends a request that is waiting", async () => {
    const lock = afterEscape(true);
    const request = lock.request();
    await vi.advanceTimersByTimeAsync(500);
    lock.release();
    await vi.runAllTimersAsync();
    expect([await request, lock.held]).toEqual([false, false]);
  });
});

test("a request that is made while Esc is down waits until it is up", async () => {
  const { lock } = lockIn("raw");
  document.dispatchEvent(new KeyboardEvent("keydown", { code: "Escape" }));
  const request = lock.request();
  expect(lock.held).toBe(false);
  document.dispatchEvent(new KeyboardEvent("keyup", { code: "Escape" }));
  expect(await request).toBe(true);
});

test.each([
  ["without raw input a single spike is dropped", "plain", [3, 2, -700, 4, 3], 12],
  ["without raw input a sustained flick is kept", "plain", [3, 200, 420, 380, 90, 7], 1100],
  ["with raw input every count is kept", "raw", [3, 2, -700, 4, 3], -688],
] as const)("%s", async (_, browser, counts, total) => {
  const { lock, travel } = lockIn(browser);
  await lock.request();
  expect(travel(...counts)).toBe(total);
});
