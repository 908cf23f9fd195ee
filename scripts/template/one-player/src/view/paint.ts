import { fillCircle, type Point } from "@carom/canvas-renderer";

export const BACKGROUND_COLOUR = "#3b1f6b";
export const FIELD_COLOUR = "#2a1550";
export const STAR_COLOUR = "#f5b722";
const BALL_COLOUR = "#fdfbf6";

export function paintStar(context: CanvasRenderingContext2D, { x, y }: Point, ms: number): void {
  context.beginPath();
  for (let corner = 0; corner < 10; corner++) {
    const [angle, radius] = [(corner * Math.PI) / 5 + x + ms / 2000, corner % 2 ? 13 : 28];
    context.lineTo(x + radius * Math.cos(angle), y + radius * Math.sin(angle));
  }
  context.fillStyle = STAR_COLOUR;
  context.fill();
}

/** The ball, with a dotted line in the direction of `aim`. */
export function paintBall(
  context: CanvasRenderingContext2D,
  { x, y }: Point,
  aim: Point = { x: 0, y: 0 },
): void {
  for (let dot = 1; dot <= 8; dot++)
    fillCircle(context, { x: x + (aim.x * dot) / 40, y: y + (aim.y * dot) / 40 }, 6, BALL_COLOUR);
  fillCircle(context, { x, y }, 28, BALL_COLOUR);
}
