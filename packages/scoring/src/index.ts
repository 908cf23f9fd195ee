export { readName } from "./name.ts";
export { accuracy, comboLadder } from "./points.ts";
export {
  bestOf,
  bestsOf,
  meritOf,
  POINTS,
  type Run,
  type Standing,
  standingOf,
  streakOf,
  type Unit,
} from "./runs.ts";
