import { m } from "#messages";

/** Each trick shot's name and instructions, in the order of `TRICKS`. */
export const TRICK_TEXTS = [
  { name: m.trick_1_name, howTo: m.trick_1_how_to },
  { name: m.trick_2_name, howTo: m.trick_2_how_to },
  { name: m.trick_3_name, howTo: m.trick_3_how_to },
  { name: m.trick_4_name, howTo: m.trick_4_how_to },
  { name: m.trick_5_name, howTo: m.trick_5_how_to },
  { name: m.trick_6_name, howTo: m.trick_6_how_to },
  { name: m.trick_7_name, howTo: m.trick_7_how_to },
  { name: m.trick_8_name, howTo: m.trick_8_how_to },
  { name: m.trick_9_name, howTo: m.trick_9_how_to },
  { name: m.trick_10_name, howTo: m.trick_10_how_to },
] as const;
