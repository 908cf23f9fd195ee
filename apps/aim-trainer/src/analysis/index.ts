export { type Throughput, type Trial, throughput } from "../rules/throughput.ts";
export { adviceOn } from "../ui/text/advice.ts";
export { analyse, type Habits } from "./habits.ts";
