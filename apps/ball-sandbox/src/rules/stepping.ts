import type { Emit } from "@carom/engine";
import { exert, pour } from "./hands.ts";
import { remember } from "./past.ts";
import { ballCount, type Sandbox, type SandboxEvent } from "./sandbox.ts";
import { SCENES } from "./scenes.ts";
import { EARTH, mostBalls, solverFor } from "./settings.ts";
import { tauten } from "./strings.ts";

export const TICK_S = 1 / 60;
/** A pile sags in proportion to its depth in balls × gravity × step² / radius. This allows about 4% of a radius. */
const MAX_SAG = 2;
/** Strings are pulled taut between steps, so a swing needs short ones. */
const STRING_STEP_S = TICK_S / 8;
/** With more collisions in a step than this, no single one stands out to be heard. */
const MAX_HEARD = 150;

/** A cradle passes each blow down its row one ball at a time, as only the exact solver does. */
const isCradle = (sandbox: Sandbox): boolean => sandbox.strings.length > 0 && ballCount(sandbox) <= 30;

function longestStepS(sandbox: Sandbox): number {
  const { settings, base } = sandbox;
  if (isCradle(sandbox)) return STRING_STEP_S;
  if (solverFor(settings) === "exact" || settings.gravity === 0) return TICK_S;
  const [low, high] = SCENES[base].stock.radius;
  const depth = 0.7 * Math.sqrt(ballCount(sandbox) + 1);
  const radius = (settings.size * (low + high)) / 2;
  return Math.min(TICK_S, Math.sqrt((MAX_SAG * radius) / (depth * EARTH * settings.gravity)));
}

/** Counts each light ball's bounces, until it follows the heavy one too slowly ever to catch it. */
function count({ world, counters }: Sandbox): void {
  for (const counter of counters) {
    if (counter.done) continue;
    const { light, heavy } = counter;
    counter.count += world.collisions().filter(({ disc, other }) => disc === light || other === light).length;
    const [own, other] = [world.disc(light).vx, world.disc(heavy).vx];
    counter.done = own >= 0 && own < other;
  }
}

function reportHardest({ world }: Sandbox, emit: Emit<SandboxEvent>): void {
  if (world.collisionCount === 0 || world.collisionCount > MAX_HEARD) return;
  const { x, y, speed, disc } = world
    .collisions()
    .reduce((most, each) => (each.speed > most.speed ? each : most));
  emit({ type: "hit", x, y, speed, radius: world.disc(disc).radius });
}

/**
 * One tick of the rules' clock, in as many steps of the world as pace and accuracy ask for. A tick never does
 * more than twice the work of one step of the largest crowd: past that, time slows instead.
 */
export function tick(sandbox: Sandbox, emit: Emit<SandboxEvent>): void {
  const { world, settings } = sandbox;
  remember(sandbox);
  for (const hand of sandbox.hands) if (hand.tool === "pour") pour(sandbox, hand, emit);

  const solver = isCradle(sandbox) ? "exact" : solverFor(settings);
  world.configure({ solver, gravity: { x: 0, y: EARTH * settings.gravity } });
  const wantedS = TICK_S * settings.pace;
  const needed = Math.ceil(wantedS / longestStepS(sandbox) - 1e-9);
  const steps = Math.min(needed, Math.floor((2 * mostBalls(settings)) / Math.max(1, ballCount(sandbox))));
  const seconds = wantedS / needed;
  for (let k = 0; k < steps; k++) {
    exert(sandbox, seconds);
    world.step(seconds);
    tauten(sandbox, seconds, solver === "exact");
    count(sandbox);
    reportHardest(sandbox, emit);
    sandbox.seconds += seconds;
  }
  sandbox.ticks++;
}
