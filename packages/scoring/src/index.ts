export { accuracy, comboLadder } from "./points.ts";
export { bestOf, meritOf, type Run, type Standing, standingOf } from "./runs.ts";
