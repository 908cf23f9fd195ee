/** The UTC day, as 2026-12-25. Daily challenges change with it. */
export const today = (): string => new Date().toISOString().slice(0, 10);
