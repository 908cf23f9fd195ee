/** A whole number as the arcade writes it: 2,418. */
export function formatCount(value: number): string {
  return Math.round(value).toLocaleString("en-GB");
}

/** A count with its noun: 1 ball, 2,000 balls. */
export function formatTally(count: number, noun: string): string {
  return `${formatCount(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** A length of play: 48.2 s, or from a minute on 2:05. */
export function formatSeconds(ms: number): string {
  const tenths = Math.round(ms / 100);
  return tenths < 600 ? `${(tenths / 10).toFixed(1)} s` : formatClock(100 * tenths);
}

/** The UTC day, as 2026-12-25. */
export function today(): string {
  return new Date().toISOString().slice(0, 10);
}

/** A place in a replay: 0:07. */
export function formatClock(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
