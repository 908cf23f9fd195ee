import { type MouseEvent, useRef } from "react";

const DOUBLE_TAP_MS = 500;

/**
 * Gives a function that runs an action for a click, unless that is the second of a double tap. It is for a button that
 * the first tap turns into another.
 */
export function useSinglePress(): (click: MouseEvent, action: () => void) => void {
  const pressedMs = useRef(-Infinity);
  return ({ timeStamp }, action) => {
    if (timeStamp - pressedMs.current < DOUBLE_TAP_MS) return;
    pressedMs.current = timeStamp;
    action();
  };
}
