import { fillCircle, type Point } from "@carom/canvas-renderer";

export const [GROUND, FLOOR, GOLD] = ["#3b1f6b", "#2a1550", "#f5b722"];
const WHITE = "#fdfbf6";

export function paintStar(context: CanvasRenderingContext2D, { x, y }: Point, ms: number): void {
  context.beginPath();
  for (let corner = 0; corner < 10; corner++) {
    const [angle, reach] = [(corner * Math.PI) / 5 + x + ms / 2000, corner % 2 ? 13 : 28];
    context.lineTo(x + reach * Math.cos(angle), y + reach * Math.sin(angle));
  }
  context.fillStyle = GOLD;
  context.fill();
}

/** The ball, with dots along the way that it is about to go. */
export function paintBall(
  context: CanvasRenderingContext2D,
  { x, y }: Point,
  aim: Point = { x: 0, y: 0 },
): void {
  for (let dot = 1; dot <= 8; dot++)
    fillCircle(context, { x: x + (aim.x * dot) / 40, y: y + (aim.y * dot) / 40 }, 6, WHITE);
  fillCircle(context, { x, y }, 28, WHITE);
}
