import type { LayoutError } from "../rules/layout-errors.ts";

export function describeLayoutError(error: LayoutError): string {
  switch (error.code) {
    case "list-too-long":
      return `There may be at most ${error.max}`;
    case "pile-too-large":
      return `With gravity, friction or soft bounces there may be at most ${error.max} balls`;
    case "ball-outside-box":
      return `Ball ${error.ball} lies outside the box`;
    case "string-outside-box":
      return "A string hangs outside the box";
    case "missing-ball":
      return `A string or a counter names ball ${error.ball}, which is not there`;
    case "sizes-too-different":
      return "Its largest balls or walls are too large beside its smallest";
    case "too-many-fast-balls":
      return `Over ${error.max} balls are faster than ${error.speed}, too fast for their size`;
    default:
      return `Over ${error.max} balls lie on top of each other at ${error.x}, ${error.y}`;
  }
}
