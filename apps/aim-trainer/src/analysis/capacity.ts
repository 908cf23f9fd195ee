import { Session } from "@carom/engine";
import { type CustomSetup } from "../rules/drills.ts";
import { placeAt, rules } from "../rules/index.ts";

/** The fewest and the most targets that are up at once. */
export interface Capacity {
  least: number;
  most: number;
}

/** So many short runs are played, with so many hits each and so long for the wall to fill before each hit. */
const SAMPLE = { runs: 6, hits: 8, fillMs: 200 };

function measure({ device, size, count, speed }: CustomSetup): Capacity {
  const counts: number[] = [];
  for (let seed = 0; seed < SAMPLE.runs; seed++) {
    const session = new Session(rules, { mode: "custom", device, size, count, speed }, seed);
    for (let hits = 0; hits < SAMPLE.hits; hits++) {
      session.advanceTo(session.now + SAMPLE.fillMs);
      const { targets } = session.state;
      counts.push(targets.length);
      if (targets.length === 0) continue;
      const { x, y } = placeAt(targets[0], session.now);
      session.send({ type: "shoot", x: Math.round(x), y: Math.round(y) });
    }
  }
  return { least: Math.min(...counts), most: Math.max(...counts) };
}

let latest: { key: string; capacity: Capacity } | undefined;

/**
 * How many of a custom drill's targets fit. They are placed at random and kept apart, so this plays the drill
 * to find out. It is asked at every render, and keeps its last answer.
 */
export function capacityOf(setup: CustomSetup): Capacity {
  const key = [setup.device, setup.size, setup.count, setup.speed > 0].join();
  if (latest?.key !== key) latest = { key, capacity: measure(setup) };
  return latest.capacity;
}
