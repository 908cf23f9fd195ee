// @vitest-environment happy-dom
import { describe, expect, test, vi } from "vitest";
import { fakeContext } from "./canvas.fixture.ts";
import { easeIn, easeOut, easeOutBack, Particles, Tweens } from "./index.ts";

describe("a tween", () => {
  test("waits out its delay, runs, and ends once", () => {
    const tweens = new Tweens();
    const [paint, done] = [vi.fn<(context: unknown, progress: number) => void>(), vi.fn()];
    const progress = tweens.add({ durationMs: 100, delayMs: 50, paint, done });
    for (const elapsedMs of [40, 35, 500, 10]) {
      tweens.advance(elapsedMs);
      tweens.paint(fakeContext().context);
    }
    expect(paint.mock.calls.map((call) => call[1])).toEqual([0, 0.25]);
    expect([progress(), tweens.active, done.mock.calls.length]).toEqual([1, false, 1]);
  });

  test("may start the next as it ends", () => {
    const tweens = new Tweens();
    tweens.add({ durationMs: 0, done: () => tweens.add({ durationMs: 10 }) });
    tweens.advance(0);
    expect(tweens.active).toBe(true);
  });

  test.each([easeIn, easeOut, easeOutBack])("eases from 0 to 1", (ease) => {
    expect(ease(0)).toBeCloseTo(0);
    expect(ease(1)).toBe(1);
  });
});

describe("particles", () => {
  const burst = { x: 0, y: 0, count: 40, colour: "red", reach: 10, radius: 1, lifeMs: 100 };

  test("fly the way that they are sent, within their reach, and are gone after their life", () => {
    const { calls, context } = fakeContext();
    const particles = new Particles();
    particles.burst({ ...burst, toward: { x: 0, y: -1 } });
    particles.advance(30);
    particles.paint(context);
    expect(calls.arc.mock.calls.filter(([x, y]) => y <= 0 && Math.hypot(x, y) <= 10)).toHaveLength(40);
    particles.advance(70);
    expect(particles.active).toBe(false);
  });

  test("are limited in number", () => {
    const { calls, context } = fakeContext();
    const particles = new Particles();
    for (let k = 0; k < 100; k++) particles.burst(burst);
    particles.paint(context);
    expect(calls.arc).toHaveBeenCalledTimes(600);
  });

  test("don't fly under reduced motion", () => {
    vi.stubGlobal("matchMedia", () => ({ matches: true }));
    const particles = new Particles();
    particles.burst(burst);
    expect(particles.active).toBe(false);
  });
});
