import { PlayClock } from "@carom/engine";

/** Calls back for every animation frame until `signal` is aborted. A stall counts as a short frame. */
export function eachFrame(
  signal: AbortSignal,
  onFrame: (timeStamp: number, elapsedMs: number) => void,
): void {
  const clock = new PlayClock();
  const tick = (timeStamp: number): void => {
    request = requestAnimationFrame(tick);
    onFrame(timeStamp, clock.tick(timeStamp));
  };
  let request = requestAnimationFrame(tick);
  signal.addEventListener("abort", () => cancelAnimationFrame(request));
}
