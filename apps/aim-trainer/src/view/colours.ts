export const BACKGROUND_COLOUR = "#23202b";
export const AREA_COLOUR = "#2d2939";
export const LINE_COLOUR = "#423e51";

/** A target's rings from the outside in, as shares of its radius. They are the zones that score 1, 2 and 3. */
export const ringsOf = (colour: string): { share: number; colour: string }[] => [
  { share: 1, colour },
  { share: 2 / 3, colour: "#fff3ee" },
  { share: 1 / 3, colour },
];

/** The lines' colour, fading out toward two sides, so that the room has no hard edge beside a panel. */
export function createLineGradient(
  context: CanvasRenderingContext2D,
  left: number,
  right: number,
): CanvasGradient {
  const gradient = context.createLinearGradient(left, 0, right, 0);
  for (const edge of [0, 1]) gradient.addColorStop(edge, `${LINE_COLOUR}00`);
  for (const inside of [0.15, 0.85]) gradient.addColorStop(inside, LINE_COLOUR);
  return gradient;
}
