// Carom's physics against itself: larger, in awkward scenes, and as a download.
import { gzipSync } from "node:zlib";
import { between, createRandom, direction } from "@carom/engine";
import type { World } from "@carom/physics";
import { bundle } from "../bundle.ts";
import { percentile, race, rounded, type Table } from "../suite.ts";
import { worldOf } from "./carom.ts";
import { gasOf, pileOf, type Scene, SEED, STEP_S } from "./scenes.ts";

const stepper = (world: World) => (): void => world.step(STEP_S);

function bytesInUse(): number {
  // The second collection frees the buffers that the first found dead.
  for (let k = 0; k < 2; k++) gc?.();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

/** What a step adds to the heap, less what measuring it does. The median leaves out collections. */
function bytesAllocated(step: () => void): number {
  const growthOver = (steps: number): number => {
    const samples = Array.from({ length: 15 }, () => {
      const before = process.memoryUsage();
      for (let k = 0; k < steps; k++) step();
      const after = process.memoryUsage();
      return after.heapUsed + after.arrayBuffers - before.heapUsed - before.arrayBuffers;
    });
    return percentile(samples, 0.5);
  };
  return (growthOver(20) - growthOver(0)) / 20;
}

export function growth(): Table {
  const scenes: Record<string, Scene> = {
    "gas of 10,000": gasOf(10_000),
    "gas of 100,000": gasOf(100_000),
    "pile of 5,000": pileOf(5000),
  };
  // Until the compiler has taken up even the code that runs once a step, the interpreter boxes its numbers.
  for (const scene of [gasOf(1000), pileOf(600)]) race([stepper(worldOf(scene).world)], 6000);
  const runs = Object.values(scenes).map((scene) => {
    const before = bytesInUse();
    const step = stepper(worldOf(scene).world);
    for (let k = 0; k < 300; k++) step();
    return { step, bytes: bytesInUse() - before };
  });
  const times = race(
    runs.map(({ step }) => step),
    300,
  );
  const rows = runs.map(({ step, bytes }, k) => ({
    "ms a step": rounded(times[k]),
    "× the first": rounded(times[k] / times[0]),
    MB: rounded(bytes / 1e6),
    "bytes allocated a step": bytesAllocated(step),
  }));
  return Object.fromEntries(Object.keys(scenes).map((name, k) => [name, rows[k]]));
}

/** Each world's median milliseconds for the ten steps after its snapshot. They take turns, as in `race`. */
function firstSteps(worlds: readonly World[], snapshots: readonly Float64Array[]): number[] {
  const turns = worlds.map((): number[] => []);
  for (let turn = 0; turn < 30; turn++) {
    worlds.forEach((world, k) => {
      world.restore(snapshots[k]);
      const start = performance.now();
      for (let step = 0; step < 10; step++) world.step(STEP_S);
      turns[k].push(performance.now() - start);
    });
  }
  return turns.map((times) => percentile(times, 0.5));
}

export function awkward(): Table {
  const scene = gasOf(10_000);
  const { width } = scene.box;
  const middle = { x: width / 2, y: width / 2 };
  const random = createRandom(SEED);

  const changes: Record<string, (world: World) => void> = {
    "the plain gas"() {},
    "a disc 100× as large"(world) {
      // The discs in its way join the gas again elsewhere.
      for (const disc of world.discsAt(middle, 15)) {
        let place = middle;
        while (
          Math.hypot(place.x - middle.x, place.y - middle.y) < 15.2 ||
          world.discsAt(place, 0.2).length > 0
        ) {
          place = { x: between(random, 0.2, width - 0.2), y: between(random, 0.2, width - 0.2) };
        }
        world.setDisc(disc, place);
      }
      world.addDisc({ ...middle, radius: 15 });
    },
    "a disc 100× as fast": (world) => world.setDisc(world.discsAt(middle, 1)[0], { vx: 240, vy: 180 }),
    "a disc far outside": (world) => world.addDisc({ x: 1e9, y: -1e9, vx: 3, radius: 0.15 }),
    "1,000 walls, each 1 m"(world) {
      for (let k = 0; k < 1000; k++) {
        const [x, y, way] = [between(random, 1, width - 1), between(random, 1, width - 1), direction(random)];
        world.addWall({ x1: x, y1: y, x2: x + way.x, y2: y + way.y });
      }
    },
  };
  const worlds = Object.values(changes).map(() => worldOf(scene).world);
  const steppers = worlds.map(stepper);
  race(steppers, 100);
  Object.values(changes).forEach((change, k) => change(worlds[k]));
  const starts = worlds.map((world) => world.snapshot());
  const later = race(steppers, 600);
  // A fast disc soon shares out its speed, so the first steps are timed too, again and again.
  const first = firstSteps(worlds, starts);
  const rows = worlds.map((_, k) => ({
    "first 10 steps, × plain": rounded(first[k] / first[0]),
    "later, × plain": rounded(later[k] / later[0]),
  }));
  return Object.fromEntries(Object.keys(changes).map((name, k) => [name, rows[k]]));
}

export async function download(): Promise<Table> {
  const code = await bundle("packages/physics/src/index.ts");
  const kB = (bytes: number): number => rounded(bytes / 1000);
  return { "@carom/physics": { "kB minified": kB(code.length), "kB gzipped": kB(gzipSync(code).length) } };
}
