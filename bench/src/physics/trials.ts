// Small scenes with one right outcome. The table is air hockey's, enlarged 2.5 times to suit the peers.
import { between, createRandom, direction, type Random } from "@carom/engine";
import { percentile, rounded, type Table } from "../suite.ts";
import { ENGINES } from "./peers.ts";
import { type Ball, type Engine, isOutside, type Motion, type Scene, SEED, STEP_S } from "./scenes.ts";

const TRIES = 200;
const PUCK = 0.1;
const MALLET = 0.15;
const box = { width: 2.5, height: 5 };

const resting = (x: number, y: number, radius: number): Ball => ({ x, y, vx: 0, vy: 0, radius });

function play(engine: Engine, scene: Scene, steps: number, path?: (step: number) => Ball): Motion[] {
  const simulation = engine({ ...scene, fast: true });
  for (let step = 0; step < steps; step++) {
    if (path) simulation.aim(path(step));
    simulation.step();
  }
  const balls = simulation.read();
  simulation.free();
  return balls;
}

/** A puck at up to 500 m/s must stay on the table. */
function shot(engine: Engine, random: Random): boolean {
  const [way, speed] = [direction(random), between(random, 12, 500)];
  const puck = resting(between(random, 0.3, 2.2), between(random, 0.3, 4.7), PUCK);
  const scene = { box, balls: [{ ...puck, vx: way.x * speed, vy: way.y * speed }] };
  return !isOutside(play(engine, scene, 60)[0], scene);
}

/** A mallet that meets the puck within its one step of travel must send it off at half the true speed or more. */
function sweep(engine: Engine, random: Random): boolean {
  const [speed, sine] = [between(random, 8, 75), between(random, -0.8, 0.8)];
  const cosine = Math.sqrt(1 - sine * sine);
  const lead = between(random, 0.05, 0.9) * speed * STEP_S;
  const mallet = resting(-(PUCK + MALLET) * cosine - lead, (PUCK + MALLET) * sine, MALLET);
  const end = { ...mallet, x: mallet.x + speed * STEP_S };
  const [{ vx, vy }] = play(engine, { balls: [resting(0, 0, PUCK)], mallet }, 5, (step) =>
    step ? end : mallet,
  );
  return vx > 0 && Math.hypot(vx, vy) >= speed * cosine;
}

/** A puck must stay on the table when the mallet drives onto it in a corner, and out again. */
function squeeze(engine: Engine, random: Random): boolean {
  const [angle, stride] = [between(random, 0.15, 1.42), between(random, 1.25, 25) * STEP_S];
  const at = (out: number): Ball =>
    resting(MALLET + out * Math.cos(angle), MALLET + out * Math.sin(angle), MALLET);
  const puck = resting(between(random, PUCK, 0.15), between(random, PUCK, 0.15), PUCK);
  const scene = { box, balls: [puck], mallet: at(0.75), restitution: 0.9 };
  const path = (step: number): Ball =>
    at(step < 60 ? Math.max(0, 0.75 - stride * (step + 1)) : Math.min(0.75, stride * (step - 59)));
  return !isOutside(play(engine, scene, 120, path)[0], scene);
}

/** Of six balls in a Newton's cradle, only the last may move on, to within 2%. */
function cradle(engine: Engine, random: Random): boolean {
  const row = [0, 1, 2, 3, 4].map((k) => resting(k / 4, 0, 1 / 8));
  const striker = { ...resting(-1 / 4 - between(random, 10, 12) * STEP_S, 0, 1 / 8), vx: 2 };
  const balls = play(engine, { balls: [striker, ...row] }, 60);
  return balls.every(({ vx }, k) => Math.abs(vx / 2 - Number(k === 5)) < 0.02);
}

/** The relative error in a ball's velocity, after an oblique hit on a resting one of four times its mass. */
function oblique(engine: Engine, random: Random): number {
  const [angle, speed] = [between(random, -1, 1), between(random, 4, 8)];
  const [nx, ny] = [Math.cos(angle), Math.sin(angle)];
  const light = { ...resting(-speed * between(random, 5, 6) * STEP_S, 0, 0.1), vx: speed };
  const [{ vx, vy }] = play(engine, { balls: [light, resting(0.3 * nx, 0.3 * ny, 0.2)] }, 20);
  const lost = ((2 * 4) / 5) * speed * nx;
  return Math.hypot(vx - speed + lost * nx, vy + lost * ny) / Math.hypot(speed - lost * nx, lost * ny);
}

export function trials(): Table {
  const table: Table = {};
  for (const [name, engine] of ENGINES) {
    const repeat = <T>(trial: (engine: Engine, random: Random) => T): T[] => {
      const random = createRandom(SEED);
      return Array.from({ length: TRIES }, () => trial(engine, random));
    };
    table[name] = { "oblique, median error": rounded(percentile(repeat(oblique), 0.5)) };
    for (const [title, trial] of Object.entries({ shot, sweep, squeeze, cradle })) {
      table[name][`${title}s failed`] = `${repeat(trial).filter((passed) => !passed).length} of ${TRIES}`;
    }
  }
  return table;
}
