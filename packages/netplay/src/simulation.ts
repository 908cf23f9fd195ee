// A room and its clients on a simulated network, for tests and benchmarks. It needs no test framework.
export { Line, type LineQuality } from "./simulation/line.ts";
export { Scheduler } from "./simulation/scheduler.ts";
export type { Player, SimulatedClient, SimulatedClientOptions } from "./simulation/simulated-client.ts";
export { Simulation, type SimulationOptions } from "./simulation/simulation.ts";
