import { onTestFinished } from "vitest";

/** A signal that ends with the test. */
export function testSignal(): AbortSignal {
  const controller = new AbortController();
  onTestFinished(() => controller.abort());
  return controller.signal;
}

export function addElement(tag = "canvas"): HTMLElement {
  const element = document.body.appendChild(document.createElement(tag));
  onTestFinished(() => element.remove());
  return element;
}
