import { Session } from "@carom/engine";
import { positionAt, rules } from "../rules/index.ts";
import type { CustomSetup } from "../rules/setup.ts";

/** The range of the number of targets on the wall at once. */
export interface Capacity {
  min: number;
  max: number;
}

/** How many short runs are simulated, the hits in each, and the time for the wall to refill before each hit. */
const SAMPLING = { runs: 6, hits: 8, fillMs: 200 };

function measureCapacity({ device, size, count, speed }: CustomSetup): Capacity {
  const counts: number[] = [];
  for (let seed = 0; seed < SAMPLING.runs; seed++) {
    const session = new Session(rules, { mode: "custom", device, size, count, speed }, seed);
    for (let hits = 0; hits < SAMPLING.hits; hits++) {
      session.advanceTo(session.now + SAMPLING.fillMs);
      const { targets } = session.state;
      counts.push(targets.length);
      if (targets.length === 0) continue;
      const { x, y } = positionAt(targets[0], session.now);
      session.send({ type: "shoot", x: Math.round(x), y: Math.round(y) });
    }
  }
  return { min: Math.min(...counts), max: Math.max(...counts) };
}

let cached: { key: string; capacity: Capacity } | undefined;

/**
 * How many of a custom drill's targets fit. They are placed at random and kept apart, so this simulates the drill
 * to find out. It is called on every render, so the last result is cached.
 */
export function capacityOf(setup: CustomSetup): Capacity {
  const key = [setup.device, setup.size, setup.count, setup.speed > 0].join();
  if (cached?.key !== key) cached = { key, capacity: measureCapacity(setup) };
  return cached.capacity;
}
