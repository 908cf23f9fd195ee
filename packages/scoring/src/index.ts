export { readName } from "./name.ts";
export { accuracy, comboLadder } from "./points.ts";
export { bestOf, bestsOf, meritOf, type Run, type Standing, standingOf, streakOf } from "./runs.ts";
