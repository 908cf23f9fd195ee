// A room and its clients on a simulated network, for tests and benchmarks. It needs no test framework.
export type { Line, LineQuality } from "./simulation/line.ts";
export type { Player, SimulatedClient, SimulatedClientOptions } from "./simulation/simulated-client.ts";
export { Simulation, type SimulationOptions } from "./simulation/simulation.ts";
