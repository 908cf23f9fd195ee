import { vi } from "vitest";

/** Gives every canvas one context that draws nothing and remembers its calls. */
export function fakeContext() {
  const names = [
    "save",
    "restore",
    "scale",
    "transform",
    "clearRect",
    "drawImage",
    "beginPath",
    "arc",
    "fill",
  ];
  const calls = Object.fromEntries(names.map((name) => [name, vi.fn<(...numbers: number[]) => void>()]));
  Object.defineProperty(HTMLCanvasElement.prototype, "getContext", {
    value: () => calls,
    configurable: true,
  });
  return { calls, context: document.createElement("canvas").getContext("2d")! };
}
