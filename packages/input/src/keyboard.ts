import { onFocusLost } from "./focus.ts";

/** What browsers report for a key that an input method has taken, also just after composing ends. */
const COMPOSING_KEY_CODE = 229;
const NON_TEXT_INPUT_TYPES = /^(button|checkbox|radio|range|submit)$/;

/** Whether the key is meant for the focused control, an input method or the browser, and not the game. */
function isForOtherTarget(event: KeyboardEvent): boolean {
  // oxlint-disable-next-line typescript/no-deprecated -- Safari ends composing before it sends that Enter
  if (event.isComposing || event.keyCode === COMPOSING_KEY_CODE) return true;
  if (event.ctrlKey || event.metaKey || event.altKey) return true;
  const { target, code } = event;
  if (code === "Escape" || !(target instanceof HTMLElement)) return false;
  if (target instanceof HTMLInputElement)
    return !target.readOnly && (!NON_TEXT_INPUT_TYPES.test(target.type) || !/^(Key|Digit)/.test(code));
  if (target.matches("button, a")) return code === "Space" || code.endsWith("Enter");
  return target.isContentEditable || target.matches("textarea, select");
}

/**
 * Tracks which of `codes` are held. Keys are identified by physical position, so that WASD stays
 * together on AZERTY and under any input method.
 */
export function watchKeys(
  codes: ReadonlySet<string>,
  onPress: (code: string) => void,
  signal: AbortSignal,
): ReadonlySet<string> {
  const held = new Set<string>();

  function press(event: KeyboardEvent): void {
    if (!codes.has(event.code) || isForOtherTarget(event)) return;
    event.preventDefault();
    held.add(event.code);
    if (!event.repeat) onPress(event.code);
  }

  function release(event: KeyboardEvent): void {
    // macOS reports no key that is released while Cmd is down.
    if (event.key === "Meta") held.clear();
    held.delete(event.code);
  }

  window.addEventListener("keydown", press, { signal });
  window.addEventListener("keyup", release, { signal });
  onFocusLost(() => held.clear(), signal);
  return held;
}
