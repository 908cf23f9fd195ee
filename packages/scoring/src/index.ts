export { accuracy, comboLadder } from "./points.ts";
export { bestOf, type Run, type Standing, standingOf } from "./runs.ts";
