// The two timed scenes, in every engine.
import { mean, race, rounded, type Table } from "../suite.ts";
import { ENGINES } from "./peers.ts";
import { type Ball, gasOf, isOutside, pileOf, type Scene } from "./scenes.ts";

const STEPS = 600;

function compare(scene: Scene, judge: (balls: Ball[]) => Table[string]): Table {
  const simulations = ENGINES.map(([, engine]) => engine(scene));
  const times = race(
    simulations.map((simulation) => () => simulation.step()),
    STEPS,
  );
  const table: Table = {};
  simulations.forEach((simulation, k) => {
    const balls = simulation.read().map((motion, i) => ({ ...scene.balls[i], ...motion }));
    simulation.free();
    table[ENGINES[k][0]] = {
      "ms a step": rounded(times[k]),
      "× Box2D's speed": rounded(times[0] / times[k]),
      ...judge(balls.filter((ball) => !isOutside(ball, scene))),
      escaped: balls.filter((ball) => isOutside(ball, scene)).length,
    };
  });
  return table;
}

const squaredSpeed = ({ vx, vy }: Ball): number => vx * vx + vy * vy;
const energyOf = (balls: Ball[]): number => mean(balls.map((ball) => ball.radius ** 2 * squaredSpeed(ball)));

/** The depth of each overlap, as a share of the pair's mean radius. */
function overlapsOf(balls: Ball[]): number[] {
  return balls.flatMap((a, k) =>
    balls
      .slice(0, k)
      .map((b) => 2 - (2 * Math.hypot(a.x - b.x, a.y - b.y)) / (a.radius + b.radius))
      .filter((share) => share > 0),
  );
}

export function gas(): Table {
  const scene = gasOf(10_000);
  return compare(scene, (balls) => ({
    "energy drift": rounded(energyOf(balls) / energyOf(scene.balls) - 1),
  }));
}

export function pile(): Table {
  return compare(pileOf(5000), (balls) => ({
    "mean overlap, %": rounded(100 * mean(overlapsOf(balls))),
    "rms speed": rounded(Math.sqrt(mean(balls.map(squaredSpeed)))),
  }));
}
