import type { Size } from "./camera.ts";

/** Safari's limit on a canvas's area. */
const MAX_PIXELS = 16_777_216;

/** How many pixels a canvas needs to be sharp: the reported device size, if it is plausible. */
function devicePixelSizeOf(css: Size, device: ResizeObserverSize | undefined): Size {
  let width = css.width * devicePixelRatio;
  let height = css.height * devicePixelRatio;
  // Under emulation the reported count ignores the ratio.
  if (device && Math.abs(device.inlineSize - width) <= 1 && Math.abs(device.blockSize - height) <= 1) {
    width = device.inlineSize;
    height = device.blockSize;
  }
  width = Math.round(width);
  height = Math.round(height);
  const shrink = Math.min(1, Math.sqrt(MAX_PIXELS / (width * height)));
  return { width: Math.floor(width * shrink), height: Math.floor(height * shrink) };
}

/** Reports an element's size in CSS and device pixels: at first, and whenever either changes. */
export function watchSize(
  element: Element,
  onResize: (css: Size, pixels: Size) => void,
  signal: AbortSignal,
): void {
  const observer = new ResizeObserver((entries) => {
    for (const { contentRect, devicePixelContentBoxSize } of entries) {
      const css = { width: contentRect.width, height: contentRect.height };
      // Safari has no `devicePixelContentBoxSize`.
      onResize(css, devicePixelSizeOf(css, devicePixelContentBoxSize?.[0]));
    }
  });

  // Another monitor or zoom changes the ratio and perhaps not the CSS size. Observing again forces a report.
  function observe(): void {
    observer.disconnect();
    observer.observe(element);
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", observe, {
      once: true,
      signal,
    });
  }

  observe();
  signal.addEventListener("abort", () => observer.disconnect());
}
