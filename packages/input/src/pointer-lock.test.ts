// @vitest-environment happy-dom
import { expect, test, vi } from "vitest";
import { PointerLock } from "./index.ts";
import { addElement, testSignal } from "./page.fixture.ts";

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
  return { lock, onLost, travel };
}

test.each([
  ["raw", true, true],
  ["plain", true, false],
  ["promiseless", true, false],
  ["tooSoon", false, false],
  ["promiselessTooSoon", false, false],
] as const)("a request tells the truth in a browser that is %s", async (browser, held, raw) => {
  const { lock } = lockIn(browser);
  expect([await lock.request(), lock.held, lock.raw]).toEqual([held, held, raw]);
});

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

test.each([
  ["without raw input one wild movement is dropped", "plain", [3, 2, -700, 4, 3], 12],
  ["without raw input a sustained flick is kept", "plain", [3, 200, 420, 380, 90, 7], 1100],
  ["with raw input every count is kept", "raw", [3, 2, -700, 4, 3], -688],
] as const)("%s", async (_, browser, counts, total) => {
  const { lock, travel } = lockIn(browser);
  await lock.request();
  expect(travel(...counts)).toBe(total);
});
