// @vitest-environment happy-dom
import { describe, expect, test, vi } from "vitest";
import { addElement, testSignal } from "./dom.fixture.ts";
import { toElementPoint, watchDrags, watchPointers } from "./index.ts";

function fire(
  target: EventTarget,
  type: string,
  { at = 0, ...init }: PointerEventInit & { at?: number } = {},
) {
  const defaults = { pointerId: 1, pointerType: "mouse", buttons: type === "up" ? 0 : 1, bubbles: true };
  const event = new PointerEvent(`pointer${type}`, {
    button: type === "move" ? -1 : 0,
    ...defaults,
    ...init,
  });
  target.dispatchEvent(Object.defineProperty(event, "timeStamp", { value: at }));
}

test("a point maps through scale, border, padding and scroll", () => {
  const canvas = addElement();
  canvas.style.cssText = "width: 200px; height: 100px; border: 10px solid; padding: 5px";
  // Shown at half size, and scrolled partly off the top.
  canvas.getBoundingClientRect = () => new DOMRect(40, -20, 115, 65);
  expect(toElementPoint(canvas, { clientX: 40 + 7.5, clientY: -20 + 7.5 })).toEqual({ x: 0, y: 0 });
  expect(toElementPoint(canvas, { clientX: 40 + 107.5, clientY: -20 + 57.5 })).toEqual({ x: 200, y: 100 });
});

test("a left click while the right button is held is one press, in world coordinates", () => {
  const canvas = addElement();
  const [down, up] = [vi.fn(), vi.fn()];
  watchPointers(canvas, {
    signal: testSignal(),
    toWorld: ({ x, y }) => ({ x: x - 100, y: 2 * y }),
    down,
    up,
  });
  fire(canvas, "down", { button: 2, buttons: 2 });
  fire(canvas, "move", { button: 0, buttons: 3, clientX: 130, clientY: 4 });
  fire(canvas, "move", { buttons: 3 });
  fire(canvas, "move", { button: 0, buttons: 2 });
  fire(canvas, "up", { button: 2 });
  expect(down).toHaveBeenCalledExactlyOnceWith(expect.objectContaining({ x: 30, y: 8, touch: false }));
  expect(up).toHaveBeenCalledOnce();
});

describe("drags", () => {
  function watch(signal = testSignal()) {
    const canvas = addElement();
    const log: string[] = [];
    watchDrags(canvas, {
      signal,
      grab: ({ x }) => (x < 100 ? "red" : x < 200 ? "blue" : undefined),
      move: (item, { x }) => log.push(`${item} to ${x}`),
      drop: (item, { x }, velocity) => log.push(`${item} dropped at ${x} with ${Math.round(velocity.x)}`),
      cancel: (item) => log.push(`${item} undone`),
    });
    return { canvas, log };
  }

  test("each finger keeps its own item, even as they cross", () => {
    const { canvas, log } = watch();
    const finger = (pointerId: number, clientX: number) => ({ pointerType: "touch", pointerId, clientX });
    fire(canvas, "down", finger(5, 50));
    fire(canvas, "down", finger(6, 150));
    fire(canvas, "down", finger(7, 250));
    fire(canvas, "move", finger(5, 160));
    fire(canvas, "move", finger(6, 40));
    fire(canvas, "move", finger(7, 40));
    fire(canvas, "cancel", finger(6, 0));
    fire(canvas, "up", finger(5, 160));
    expect(log).toEqual(["red to 160", "blue to 40", "blue undone", "red dropped at 160 with 0"]);
  });

  test("a release outside the canvas drops, and nothing stays held", () => {
    const { canvas, log } = watch();
    fire(canvas, "down");
    fire(document.body, "up", { clientX: 900 });
    fire(canvas, "move", { buttons: 0 });
    expect(log).toEqual(["red dropped at 900 with 0"]);
  });

  test("losing the focus undoes a drag", () => {
    const { canvas, log } = watch();
    fire(canvas, "down");
    window.dispatchEvent(new Event("blur"));
    fire(canvas, "up");
    expect(log).toEqual(["red undone"]);
  });

  test.each([
    ["at once has the speed of its last moments", 1056, 2000],
    ["after a rest has none", 1400, 0],
  ])("a throw released %s", (_, at, speed) => {
    const { canvas, log } = watch();
    fire(canvas, "down");
    for (let k = 0; k <= 4; k++) fire(canvas, "move", { clientX: 20 * k, at: 1000 + 10 * k });
    fire(canvas, "up", { clientX: 80, at });
    expect(log.at(-1)).toBe(`red dropped at 80 with ${speed}`);
  });

  test("nothing is reported after the signal aborts", () => {
    const controller = new AbortController();
    const { canvas, log } = watch(controller.signal);
    fire(canvas, "down");
    controller.abort();
    fire(canvas, "up");
    expect(log).toEqual([]);
  });
});
