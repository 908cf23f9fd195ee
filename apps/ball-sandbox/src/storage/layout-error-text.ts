import { m } from "#messages";
import type { LayoutError } from "../rules/layout-errors.ts";

export function describeLayoutError(error: LayoutError): string {
  switch (error.code) {
    case "list-too-long":
      return m.layout_list_too_long(error);
    case "pile-too-large":
      return m.layout_pile_too_large(error);
    case "ball-outside-box":
      return m.layout_ball_outside_box(error);
    case "string-outside-box":
      return m.layout_string_outside_box();
    case "missing-ball":
      return m.layout_missing_ball(error);
    case "sizes-too-different":
      return m.layout_sizes_too_different();
    case "too-many-fast-balls":
      return m.layout_too_many_fast_balls(error);
    default:
      return m.layout_too_many_overlapping(error);
  }
}
