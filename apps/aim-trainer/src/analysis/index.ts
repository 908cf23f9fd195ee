export { type Throughput, type Trial, throughput } from "../rules/fitts-throughput.ts";
export { adviceOn } from "../ui/text/advice.ts";
export { analyse, type Habits } from "./aim-statistics.ts";
