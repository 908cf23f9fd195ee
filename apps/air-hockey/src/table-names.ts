import { m } from "#messages";
import type { TableId } from "./rules/setup.ts";

export const TABLE_NAMES: Record<TableId, () => string> = {
  "two-pucks": m.table_two_pucks,
  bumpers: m.table_bumpers,
  "wide-red-goal": m.table_wide_red_goal,
  "wide-blue-goal": m.table_wide_blue_goal,
};
