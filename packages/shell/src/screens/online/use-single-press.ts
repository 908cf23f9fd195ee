import { type MouseEvent, useRef } from "react";

const DOUBLE_TAP_MS = 500;

/** A click handler for a button that undoes itself when pressed again. It ignores the second tap of a double tap. */
export function useSinglePress(onPress: () => void): (event: MouseEvent) => void {
  const pressedMs = useRef(-Infinity);
  return ({ timeStamp }) => {
    if (timeStamp - pressedMs.current < DOUBLE_TAP_MS) return;
    pressedMs.current = timeStamp;
    onPress();
  };
}
