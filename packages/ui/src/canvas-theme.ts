/** The tokens that canvases share with the styles. A playfield looks the same in both themes. */
export const PALETTE = { paper: "#f4efe4", white: "#fdfbf6", ink: "#191c2b", accent: "#e8442e" } as const;

/** The arcade's bold type, as a canvas's `font` takes it. */
export function canvasFont(size: number): string {
  return `800 ${size}px "Bricolage Grotesque Variable", sans-serif`;
}
